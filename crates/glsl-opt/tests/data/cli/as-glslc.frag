// run: --as glslc -c
#version 450
#extension GL_EXT_none : enable
uniform sampler2D image;
void main() {}
// ---- error
status 1
as-glslc.frag:3: warning: '#extension' : extension not supported: GL_EXT_none
as-glslc.frag:4: error: 'binding' : this resource requires layout(binding=X)
1 warning and 1 error generated.
