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
