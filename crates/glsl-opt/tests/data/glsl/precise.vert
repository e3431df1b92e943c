#version 400
// optimize: yes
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
    vec4 t1 = a;
    vec4 t2 = b;
    exact = fma(t1, t1, t2);
    precise vec4 t3 = t1 + t1 * t2;
    loose = t2 + t3 * 2.0;
    gl_Position = t1 - t2;
}
