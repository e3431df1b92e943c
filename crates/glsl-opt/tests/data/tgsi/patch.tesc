#version 400
layout(vertices = 4) out;
in vec2 uv[];
out vec2 corner[];
patch out float detail;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    corner[gl_InvocationID] = uv[gl_InvocationID] - uv[0];
    barrier();
    detail = corner[3].x;
    gl_TessLevelInner = float[](2.0, 3.0);
}
// ----
TESS_CTRL
PROPERTY TCS_VERTICES_OUT 4
DCL IN[][0], POSITION
DCL IN[][1], GENERIC[0]
DCL SV[0], INVOCATIONID
DCL OUT[][0], POSITION
DCL OUT[][1], GENERIC[0]
DCL OUT[2], PATCH[1]
DCL OUT[3], TESSINNER
DCL TEMP[0]
DCL ADDR[0]
DCL ADDR[1]
IMM[0] UINT32 {1073741824, 1077936128, 0, 0}
  0: UARL ADDR[1].x, SV[0].xxxx
  1: MOV OUT[ADDR[1].x][0], IN[ADDR[1].x][0]
  2: ADD TEMP[0].xy, IN[ADDR[1].x][1].xyyy, -IN[0][1].xyyy
  3: MOV OUT[ADDR[1].x][1].xy, TEMP[0].xyyy
  4: BARRIER
  5: MOV OUT[2].x, OUT[3][1].xxxx
  6: MOV OUT[3].x, IMM[0].xxxx
  7: MOV OUT[3].y, IMM[0].yyyy
  8: END
