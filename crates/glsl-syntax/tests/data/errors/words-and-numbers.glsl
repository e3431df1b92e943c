#version 330
int half; //~ error: `half` is a reserved word
double a; //~ error: `double` is reserved here: it needs `#version 400` or `#extension GL_ARB_gpu_shader_fp64 : enable`
int b = 08; //~ error: this is not a valid number
int c = 1f; //~ error: this is not a valid number
int d = 4294967296; //~ error: this number does not fit in 32 bits
int e = 1l; //~ error: this number's suffix needs `#extension GL_ARB_gpu_shader_int64 : enable`

int a = 4294967296; //~ warning: this number does not fit in 32 bits
float b = 1.0f; //~ warning: GLSL 1.10 has no `f` suffix

#version 300 es
varying vec4 a; //~ error: `varying` is reserved here: it does not exist in GLSL ES 3.00

#version 300 es
subroutine void f(); //~ error: `subroutine` is reserved here: it does not exist in GLSL ES 3.00

int a @ b; //~ error: the character `@` is not part of GLSL

int größe; //~ error: a character that is not ASCII may stand only in a comment

int a; /* //~ error: this comment is never closed
