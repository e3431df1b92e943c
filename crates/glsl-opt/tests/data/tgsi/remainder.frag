#version 330
// A sum does not take a lowered `mod` apart: added to a great `time` first, `uv` would lose its digits.
uniform float time;
in vec2 uv;
out float color;
void main() { color = mod(time, 32.0) + mod(uv.x, 32.0) + uv.y; }
// ----
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
DCL CONST[0][0]
DCL TEMP[0]
IMM[0] UINT32 {1023410176, 1107296256, 0, 0}
  0: MUL TEMP[0].x, CONST[0][0].xxxx, IMM[0].xxxx
  1: FLR TEMP[0].x, TEMP[0].xxxx
  2: MAD TEMP[0].x, -TEMP[0].xxxx, IMM[0].yyyy, CONST[0][0].xxxx
  3: MUL TEMP[0].y, IN[0].xxxx, IMM[0].xxxx
  4: FLR TEMP[0].y, TEMP[0].yyyy
  5: MAD TEMP[0].y, -TEMP[0].yyyy, IMM[0].yyyy, IN[0].xxxx
  6: ADD TEMP[0].x, TEMP[0].xxxx, TEMP[0].yyyy
  7: ADD OUT[0].x, TEMP[0].xxxx, IN[0].yyyy
  8: END
