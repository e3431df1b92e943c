#version 310 es
// target: opengl
#extension GL_EXT_gpu_shader5 : require
precision mediump float;
uniform sampler2D image;
in vec4 v;
precise out vec4 color;
const ivec2 offsets[4] = ivec2[](ivec2(0), ivec2(0, 1), ivec2(1, 0), ivec2(1));
void main() { color = fma(textureGatherOffsets(image, v.xy, offsets), v, v); }
