#version 300 es
// api: gles3.0
#define SUM(a, b) a + b
#define SUM(a, b)   a  /* still one space */  + b
#define SUM(x, b) x + b //~ error: other names of parameters
#define TWO 1 + 1
#define TWO 1+ 1 //~ error: other spacing
#define GLUE(a, b) a##b //~ error: `##` is not allowed in GLSL ES 3.00
#define NOTHING
NOTHING
#extension GL_OES_sample_variables : enable
float x;
#if 0
#extension GL_OES_sample_variables : enable
#endif
#extension GL_OES_sample_variables : enable //~ error: `#extension` after code
