#version 450
// optimize: yes
// `at` and `result` may not share a variable: the first side would overwrite what its neighbours sample at.
uniform sampler2D map;
in vec4 v;
out vec4 color;
void main() {
    vec2 at = v.xy * v.zw, result;
    if (v.x > 0.0) {
        result = v.zw;
    } else {
        color = texture(map, at);
        result = at;
    }
    color.xy += result;
}
// ----
#version 450

uniform sampler2D map;
in vec4 v;
out vec4 color;

void main() {
    vec2 at = v.xy * v.zw;
    vec2 result;
    vec4 t1;
    if (v.x > 0.0) {
        result = v.zw;
    } else {
        t1 = texture(map, at);
        result = at;
    }
    color = vec4(t1.xy + result, t1.zw);
}
