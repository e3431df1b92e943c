// run: --as glslang -V --error-column
#version 450
void main() { normalise(vec2(1)); }
// ---- error
status 2
SPIR-V is not generated for failed compile or link
as-glslang.frag
ERROR: as-glslang.frag:3:15: unknown function `normalise`; did you mean `normalize`?
ERROR: 1 compilation errors.  No code generated.

