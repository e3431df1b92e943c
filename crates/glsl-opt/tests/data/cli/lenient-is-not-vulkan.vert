// run: --check --error-format short
// Vulkan's rules allow this index, but that does not make it a Vulkan shader.
#version 330
uniform Bone { mat4 pose; } bones[4];
in vec4 corner;
in int bone;
void main() { gl_Position = bones[bone].pose * corner; }
// ---- error
status 1
lenient-is-not-vulkan.vert:7:35: error: a variable index into an array of uniform blocks needs `#version 400` or `#extension GL_ARB_gpu_shader5 : enable`
