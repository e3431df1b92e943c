#version 460
// run: --target-env vulkan1.3 --run
#extension GL_ARB_sparse_texture2 : require
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) out vec4 color;
void main() { sparseTextureARB(picture, vec2(0.5), color); }
// ---- error
status 1
error: the interpreter cannot run sparse lookups
