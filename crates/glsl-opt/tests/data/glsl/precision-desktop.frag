// In desktop GLSL what has no precision is highp, also in a function that comes before the first `mediump`.
// optimize:
#version 450
float enlarged(float x) { return -x * 1e5; }
layout(set = 0, binding = 0) uniform Block { mediump float m; };
layout(location = 0) out vec2 o;
void main() { o = vec2(enlarged(m * 2.0), m * 3.0); }
// ----
#version 450

layout(std140, set = 0, binding = 0) uniform Block {
    mediump float m;
};

layout(location = 0) out vec2 o;

void main() {
    float t1 = m;
    o = vec2(t1 * -200000.0, m * 3.0);
}
