#version 150
layout(points) in;
layout(line_strip, max_vertices = 2) out;
in vec3 direction[];
out float along;
void main() {
    gl_Position = gl_in[0].gl_Position;
    along = 0.0;
    EmitVertex();
    gl_Position = gl_in[0].gl_Position + vec4(direction[0], 0.0);
    along = 1.0;
    EmitVertex();
}
// ----
GEOM
PROPERTY GS_INPUT_PRIMITIVE POINTS
PROPERTY GS_OUTPUT_PRIMITIVE LINE_STRIP
PROPERTY GS_MAX_OUTPUT_VERTICES 2
PROPERTY GS_INVOCATIONS 1
DCL IN[][0], POSITION
DCL IN[][1], GENERIC[0]
DCL OUT[0], POSITION
DCL OUT[1], GENERIC[0]
IMM[0] UINT32 {0, 1065353216, 0, 0}
  0: MOV OUT[0], IN[0][0]
  1: MOV OUT[1].x, IMM[0].xxxx
  2: EMIT IMM[0].xxxx
  3: ADD OUT[0].xyz, IN[0][0].xyzz, IN[0][1].xyzz
  4: ADD OUT[0].w, IN[0][0].wwww, IMM[0].xxxx
  5: MOV OUT[1].x, IMM[0].yyyy
  6: EMIT IMM[0].xxxx
  7: END
