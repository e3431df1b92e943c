#version 300 es
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
precision mediump float;
layout(location = 0, noncoherent) inout vec4 fetched;
layout(location = 1) inout vec4 ordered; //~ error: without `layout(noncoherent)` needs `#extension GL_EXT_shader_framebuffer_fetch :
layout(location = 2, noncoherent) out vec4 plain; //~ error: only an `inout` output can be `noncoherent`
layout(noncoherent) vec4 global; //~ error: `noncoherent` cannot qualify a global variable
void main() {}
