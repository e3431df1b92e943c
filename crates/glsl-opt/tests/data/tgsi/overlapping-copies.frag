#version 330
// optimize: no
// A store that takes several instructions must not read what it has already written.
in vec4 v;
out vec4 color;
void main() {
    vec2 p = v.xy;
    p = vec2(v.z, p.x);
    mat2 m = mat2(v);
    m = mat2(m[1], m[0]);
    color = vec4(p, m[1]);
}
