#version 330
// Uniforms and temporaries are indexed through `ADDR[0]`, one index to an instruction, and a vector by comparing.
uniform mat3x4 bones[8];
uniform vec4 offsets[4];
in ivec4 index;
in vec4 position;
const float weights[3] = float[](0.5, 0.25, 0.125);
void main() {
    vec4 moved = vec4(position * bones[index.x], 1.0);
    moved[index.w] = weights[index.y];
    gl_Position = moved + offsets[index.y] * offsets[index.z] * position[index.x];
}
// ----
VERT
DCL IN[0]
DCL IN[1]
DCL OUT[0], POSITION
DCL CONST[0][0..27]
DCL TEMP[0..2]
DCL TEMP[3..5], ARRAY(1)
DCL ADDR[0]
IMM[0] UINT32 {1056964608, 1048576000, 1040187392, 3}
IMM[1] UINT32 {0, 1, 2, 3}
IMM[2] UINT32 {1065353216, 0, 0, 0}
  0: MOV TEMP[3].x, IMM[0].xxxx
  1: MOV TEMP[4].x, IMM[0].yyyy
  2: MOV TEMP[5].x, IMM[0].zzzz
  3: UMUL TEMP[0].x, IN[0].xxxx, IMM[0].wwww
  4: USEQ TEMP[1], IN[0].wwww, IMM[1]
  5: UARL ADDR[0].x, TEMP[0].xxxx
  6: DP4 TEMP[0].x, IN[1], CONST[0][ADDR[0].x]
  7: DP4 TEMP[0].y, IN[1], CONST[0][ADDR[0].x+1]
  8: DP4 TEMP[0].z, IN[1], CONST[0][ADDR[0].x+2]
  9: MOV TEMP[0].w, IMM[2].xxxx
 10: UARL ADDR[0].x, IN[0].yyyy
 11: UCMP TEMP[0], TEMP[1], TEMP[ADDR[0].x+3](1).xxxx, TEMP[0]
 12: UARL ADDR[0].x, IN[0].zzzz
 13: MOV TEMP[1], CONST[0][ADDR[0].x+24]
 14: UARL ADDR[0].x, IN[0].yyyy
 15: MUL TEMP[1], CONST[0][ADDR[0].x+24], TEMP[1]
 16: USEQ TEMP[2].xyz, IN[0].xxxx, IMM[1].yzww
 17: UCMP TEMP[2].x, TEMP[2].xxxx, IN[1].yyyy, IN[1].xxxx
 18: UCMP TEMP[2].x, TEMP[2].yyyy, IN[1].zzzz, TEMP[2].xxxx
 19: UCMP TEMP[2].x, TEMP[2].zzzz, IN[1].wwww, TEMP[2].xxxx
 20: MAD OUT[0], TEMP[1], TEMP[2].xxxx, TEMP[0]
 21: END
