#version 100
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
#extension GL_ARM_shader_framebuffer_fetch : require
layout(noncoherent) mediump vec4 gl_LastFragColorARM; //~ error: `noncoherent` cannot qualify
void main() {
    gl_FragColor = gl_LastFragData[0]; //~ error: without `layout(noncoherent)` needs
}
