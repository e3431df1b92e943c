#version 410
// target: opengl
#extension GL_ARB_enhanced_layouts : require
const int BASE = 1;
in vec4 v;
layout(location = BASE + 1, component = 2) out vec2 high;
layout(location = 0, xfb_buffer = 1, xfb_offset = 16) out vec4 captured;
void main() { high = v.zw; captured = v; }
