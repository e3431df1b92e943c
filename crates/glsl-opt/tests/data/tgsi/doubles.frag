#version 400
// Each instruction does one double, and reads immediates that are declared as doubles.
uniform dvec3 scale;
in vec2 uv;
out vec4 color;
void main() {
    dvec2 product = dvec2(uv) * scale.yz - 0.1lf;
    color = vec4(product.x < product.y ? floor(product) : scale.xy, 0.0, 1.0);
}
// ----
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
DCL CONST[0][0..1]
DCL TEMP[0..2]
IMM[0] FLT64 {0.1, 0.0}
IMM[1] UINT32 {0, 1065353216, 0, 0}
  0: F2D TEMP[0].xy, IN[0].xxxx
  1: F2D TEMP[1].xy, IN[0].yyyy
  2: DMUL TEMP[0].xy, TEMP[0].xyxy, CONST[0][0].zwzw
  3: DMUL TEMP[1].xy, TEMP[1].xyxy, CONST[0][1].xyxy
  4: DNEG TEMP[2].xy, IMM[0].xyxy
  5: DADD TEMP[0].xy, TEMP[0].xyxy, TEMP[2].xyxy
  6: DADD TEMP[1].xy, TEMP[1].xyxy, TEMP[2].xyxy
  7: DSLT TEMP[2].x, TEMP[0].xyxy, TEMP[1].xyxy
  8: DFLR TEMP[0].xy, TEMP[0].xyxy
  9: DFLR TEMP[1].xy, TEMP[1].xyxy
 10: UCMP TEMP[0].xy, TEMP[2].xxxx, TEMP[0].xyyy, CONST[0][0].xyyy
 11: UCMP TEMP[1].xy, TEMP[2].xxxx, TEMP[1].xyyy, CONST[0][0].zwww
 12: D2F OUT[0].x, TEMP[0].xyxy
 13: D2F TEMP[0].x, TEMP[1].xyxy
 14: MOV OUT[0].y, TEMP[0].xxxx
 15: MOV OUT[0].zw, IMM[1].xxxy
 16: END
