// run: --as glslang
// Without a version it is GLSL ES 1.00.
float gain;
// ---- error
status 2
as-glslang-checking.frag
ERROR: 0:3: `float` needs a precision here, or a `precision highp float;` before it
ERROR: 1 compilation errors.  No code generated.

