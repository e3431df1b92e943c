#version 450
// optimize: yes
// Those that leave the loop must still compute `at`, so the test cannot move ahead of it.
uniform sampler2D map;
in vec4 v;
out vec4 color;
void main() {
    color = vec4(0);
    for (float step = 0.0;; step += 1.0) {
        vec2 at = v.xy * step;
        if (step > v.z) break;
        color += texture(map, at);
    }
}
// ----
#version 450

uniform sampler2D map;
in vec4 v;
out vec4 color;

void main() {
    vec4 t1 = vec4(0.0);
    float step_1 = 0.0;
    while (true) {
        vec2 at = step_1 * v.xy;
        if (v.z < step_1) {
            break;
        }
        t1 += texture(map, at);
        step_1 += 1.0;
    }
    color = t1;
}
