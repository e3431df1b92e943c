#version 330
// api: gl3.3
#undef __VERSION__
#ifdef __VERSION__
#error
#endif
#define GLUE(a, b) a##b
#undef GL_core_profile //~ error: `#undef` of a name that starts with `GL_`
float GLUE(x, 1);
#extension GL_ARB_gpu_shader5 : enable //~ error: `#extension` after code
