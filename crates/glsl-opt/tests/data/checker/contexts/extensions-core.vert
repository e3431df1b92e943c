#version 150
// api: gl3.2
#extension GL_ARB_gpu_shader5 : require
#extension GL_EXT_gpu_shader4 : require //~ error: does not exist in the core profile of OpenGL 3.2
