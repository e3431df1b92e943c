// shader: frag
#version 100
#extension GL_EXT_shader_framebuffer_fetch : require
void main() { gl_FragColor = gl_LastFragData[0]; }
