#version 450
// GLSL has no value of a block, so no temporary may hold one where branches join.
layout(location = 0) in int count;
layout(location = 0) out Small { float m; } small;
void main() {
    small.m = 0.0;
    switch (count) {
    case 2:
        small.m = 1.0;
        if (gl_VertexIndex == 0) break;
    case 1:
        small.m = 2.0;
    }
}
// input count = 2
// expect small.m = 1.0
