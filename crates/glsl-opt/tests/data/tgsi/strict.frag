#version 330
// floats: strict
// `MAD`, `_SAT`, `CMP` and `SGE` would each change a NaN or a rounding.
in vec4 v;
out vec4 color;
void main() { color = vec4(v.x * v.y + v.z, clamp(v.x, 0.0, 1.0), v.y < 0.0 ? v.z : v.w, step(v.x, v.y)); }
// ----
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
DCL TEMP[0]
IMM[0] UINT32 {0, 1065353216, 0, 0}
  0: MUL TEMP[0].x, IN[0].xxxx, IN[0].yyyy
  1: ADD OUT[0].x, TEMP[0].xxxx, IN[0].zzzz
  2: MAX TEMP[0].x, IN[0].xxxx, IMM[0].xxxx
  3: MIN OUT[0].y, TEMP[0].xxxx, IMM[0].yyyy
  4: FSLT TEMP[0].x, IN[0].yyyy, IMM[0].xxxx
  5: UCMP OUT[0].z, TEMP[0].xxxx, IN[0].zzzz, IN[0].wwww
  6: SLT TEMP[0].x, IN[0].yyyy, IN[0].xxxx
  7: ADD OUT[0].w, IMM[0].yyyy, -TEMP[0].xxxx
  8: END
