#version 450
#include <colors.glsl>

layout(location = 0) out vec3 color;

void main() {
    for (int i = 0; i < 4; i++) color[i % 3] = sin(ZENITH.x * gl_FragCoord[i]);
}
