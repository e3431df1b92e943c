#version 400
// optimize: for GLSL
in vec4 a, b;
precise out vec4 exact;
out vec4 loose;
invariant gl_Position;

void main() {
    precise vec4 product = a * b + a;
    loose = product * 2.0 + b;
    exact = fma(a, a, b);
    gl_Position = a - b;
}
// ----
#version 400

invariant gl_Position;
in vec4 a;
in vec4 b;
precise out vec4 exact;
out vec4 loose;

void main() {
    exact = fma(a, a, b);
    precise vec4 t1 = a * b + a;
    loose = t1 * 2.0 + b;
    gl_Position = a - b;
}
