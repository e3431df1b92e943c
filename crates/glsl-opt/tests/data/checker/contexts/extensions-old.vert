#version 120
// api: gl2.1
#extension GL_EXT_gpu_shader4 : require
#extension GL_ARB_gpu_shader5 : require //~ error: does not exist in OpenGL 2.1
