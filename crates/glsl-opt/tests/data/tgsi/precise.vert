#version 400
// A precise sum of a product is not fused, though `fma` has to be `MAD`.
in vec4 a, b, c;
out vec4 loose, fused;
precise out vec4 exact;
invariant gl_Position;
void main() {
    loose = a * b + c;
    exact = a * c + b;
    fused = fma(b, c, a);
    gl_Position = a + c;
}
// ----
VERT
DCL IN[0]
DCL IN[1]
DCL IN[2]
DCL OUT[0], POSITION, INVARIANT
DCL OUT[1], GENERIC[0]
DCL OUT[2], GENERIC[1]
DCL OUT[3], GENERIC[2]
DCL TEMP[0]
  0: MAD OUT[1], IN[0], IN[1], IN[2]
  1: MAD OUT[2], IN[1], IN[2], IN[0]
  2: MUL_PRECISE TEMP[0], IN[0], IN[2]
  3: ADD_PRECISE OUT[3], TEMP[0], IN[1]
  4: ADD_PRECISE OUT[0], IN[0], IN[2]
  5: END
