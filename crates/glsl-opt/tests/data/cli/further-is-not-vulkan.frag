// run: --check --error-format short
// Vulkan's rules get further, to the loose uniform, and yet OpenGL's message is the one that helps.
#version 330
uniform sampler2D pages[2];
vec4 read(int page) { return texelFetch(pages[page], ivec2(0), 0); }
uniform int page;
out vec4 color;
void main() { color = read(page); }
// ---- error
status 1
further-is-not-vulkan.frag:5:47: error: a variable index into an array of samplers needs `#version 400` or `#extension GL_ARB_gpu_shader5 : enable`
