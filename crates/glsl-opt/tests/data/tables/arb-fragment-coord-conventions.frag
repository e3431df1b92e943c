#version 130
// target: opengl
#extension GL_ARB_fragment_coord_conventions : require
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
out vec4 color;
void main() { color = gl_FragCoord; }
