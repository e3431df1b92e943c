#version 310 es
#extension GL_OES_shader_io_blocks : enable
#pragma anything (at all)
__VERSION__ GL_ES GL_FRAGMENT_PRECISION_HIGH GL_OES_shader_io_blocks
GL_core_profile GL_ARB_gpu_shader5 GL_EXT_buffer_reference VULKAN
__LINE__ __FILE__
#define START 20
#line START 3
__LINE__ __FILE__
// ----
#version 310 es
#extension GL_OES_shader_io_blocks : enable
#pragma anything (at all)
310 1 1 1
GL_core_profile GL_ARB_gpu_shader5 GL_EXT_buffer_reference VULKAN
6 0
#line 20 3
20 3
