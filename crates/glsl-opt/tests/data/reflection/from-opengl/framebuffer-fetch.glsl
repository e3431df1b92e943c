// shader: frag
#version 100
#extension GL_EXT_shader_framebuffer_fetch : require
void main() { gl_FragColor = gl_LastFragData[0]; }
// ---- error
error in stage 0: framebuffer fetch is not translated to Vulkan, where it needs a `subpassInput`
