#version 310 es
// target: opengl
#extension GL_ANDROID_extension_pack_es31a : require
precision highp float;
in Varyings { sample vec4 tint; } varyings;
uniform highp samplerCubeArray sky;
uniform highp sampler2DMSArray layers;
out vec4 color;
void main() { color = fma(varyings.tint, texture(sky, varyings.tint), texelFetch(layers, ivec3(0), gl_SampleID)); }
