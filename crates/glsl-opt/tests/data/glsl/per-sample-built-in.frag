#version 450
// optimize: yes
// The only use is dead code, and still the shader runs for each sample.
out vec4 color;
void main() {
    vec2 where = gl_SamplePosition;
    color = vec4(where * 0.0, 0, 1).zzzw;
}
// ----
#version 450

out vec4 color;

void main() {
    vec2 t1 = gl_SamplePosition;
    color = vec4(0.0, 0.0, 0.0, 1.0);
}
