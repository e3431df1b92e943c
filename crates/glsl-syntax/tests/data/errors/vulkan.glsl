#version 300 es //~ error: Vulkan GLSL needs `#version 140` or later in the core profile, or `#version 310 es` or later

#version 450
#extension GL_NV_mesh_shader : require //~ error: the extension `GL_NV_mesh_shader` is not supported
void main() { f("a"); } //~ error: a string needs `#extension GL_EXT_debug_printf : enable` or `#extension GL_EXT_spirv_intrinsics : enable`
