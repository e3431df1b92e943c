// Vulkan counts from the top already.
// fix-ups: window
// shader: frag
#version 150
layout(origin_upper_left) in vec4 gl_FragCoord;
void main() { gl_FragData[1] = gl_FragCoord; }
