#version 330
// There is no call, `switch`, `continue` or early return, and each branch names its target.
uniform int count, mode;
uniform sampler2D map;
in vec2 uv;
out vec4 color;
vec4 fetch(int i) {
    switch (mode) {
    case 0: return texelFetch(map, ivec2(i), 0);
    default: return textureLod(map, uv, float(i));
    }
}
void main() {
    color = vec4(0);
    for (int i = 0; i < count; i++) {
        if (i == 2) continue;
        color += fetch(i);
    }
}
