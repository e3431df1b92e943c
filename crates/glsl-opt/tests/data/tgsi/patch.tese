#version 400
layout(quads, fractional_odd_spacing, cw) in;
patch in float detail;
void main() { gl_Position = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x) * detail; }
// ----
TESS_EVAL
PROPERTY TES_PRIM_MODE 7
PROPERTY TES_SPACING 0
PROPERTY TES_VERTEX_ORDER_CW 1
PROPERTY TES_POINT_MODE 0
DCL IN[][0], POSITION
DCL IN[1], PATCH[0]
DCL SV[0], TESSCOORD
DCL OUT[0], POSITION
DCL TEMP[0]
  0: MOV TEMP[0].xyz, SV[0].xyzz
  1: LRP TEMP[0], TEMP[0].xxxx, IN[1][0], IN[0][0]
  2: MUL OUT[0], TEMP[0], IN[1].xxxx
  3: END
