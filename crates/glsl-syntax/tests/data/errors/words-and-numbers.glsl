#version 330
int half; //~ `half` is a reserved word
double a; //~ `double` is reserved here: it needs `#version 400` or `#extension GL_ARB_gpu_shader_fp64 : enable`
int b = 08; //~ this is not a valid number
int c = 1f; //~ this is not a valid number
int d = 4294967296; //~ this number does not fit in 32 bits
int e = 1l; //~ this number's suffix needs `#extension GL_ARB_gpu_shader_int64 : enable`

int a = 4294967296; //~ warning: this number does not fit in 32 bits
float b = 1.0f; //~ warning: GLSL 1.10 has no `f` suffix

#version 300 es
varying vec4 a; //~ `varying` is reserved here: it does not exist in GLSL ES 3.00

#version 400
subroutine void f(); //~ subroutines are not supported

int a @ b; //~ the character `@` is not part of GLSL

int größe; //~ a character that is not ASCII may stand only in a comment

int a; /* //~ this comment is never closed
