#version 400
// Integer opcodes take no modifiers, and those that virglrenderer misplaces do one lane at a time.
flat in ivec4 n;
in float x;
out ivec4 result;
void main() {
    result.xy = bitfieldExtract(n.zw - n.xy, n.x, 4);
    result.zw = ~n.yx * floatBitsToInt(-x) + int(gl_FrontFacing);
}
// ----
FRAG
DCL IN[0], GENERIC[0], CONSTANT
DCL IN[1], GENERIC[1], PERSPECTIVE
DCL IN[2], FACE, CONSTANT
DCL OUT[0], COLOR
DCL TEMP[0..1]
IMM[0] UINT32 {4294967295, 4, 0, 1}
  0: UMAD TEMP[0].xy, IN[0].xyyy, IMM[0].xxxx, IN[0].zwww
  1: IBFE TEMP[1].x, TEMP[0].xxxx, IN[0].xxxx, IMM[0].yyyy
  2: IBFE TEMP[1].y, TEMP[0].yyyy, IN[0].xxxx, IMM[0].yyyy
  3: FSLT TEMP[0].x, IMM[0].zzzz, IN[2].xxxx
  4: AND TEMP[0].x, TEMP[0].xxxx, IMM[0].wwww
  5: XOR TEMP[0].yz, IN[0].yyxx, IMM[0].xxxx
  6: MOV TEMP[0].w, -IN[1].xxxx
  7: UMAD TEMP[1].zw, TEMP[0].yyyz, TEMP[0].wwww, TEMP[0].xxxx
  8: MOV OUT[0], TEMP[1]
  9: END
