#version 330
// floats: strict
// `MAD`, `_SAT`, `CMP` and `SGE` would each change a NaN or a rounding.
in vec4 v;
out vec4 color;
void main() { color = vec4(v.x * v.y + v.z, clamp(v.x, 0.0, 1.0), v.y < 0.0 ? v.z : v.w, step(v.x, v.y)); }
