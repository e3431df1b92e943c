// program: an instance name on one side only
// option: api gl4.5
// shader: vert
#version 450
buffer B { float x; } b;
void main() {}
// shader: frag
#version 450
buffer B { float x; }; //~ error: in having an instance name
void main() {}
// program: the same without a context
// shader: vert
#version 450
buffer B { float x; } b;
void main() {}
// shader: frag
#version 450
buffer B { float x; };
void main() {}
// program: in ES the order of matrices must match where there are none
// option: api gles3.0
// shader: vert
#version 300 es
layout(row_major) uniform B { highp vec4 x; };
void main() {}
// shader: frag
#version 300 es
uniform B { highp vec4 x; }; //~ error: in the qualifier `row_major`
void main() {}
// program: it may come from the block or from the member
// option: api gles3.0
// shader: vert
#version 300 es
layout(row_major) uniform B { highp vec4 x; };
void main() {}
// shader: frag
#version 300 es
uniform B { layout(row_major) highp vec4 x; };
void main() {}
// program: ES needs both ends
// option: api gles3.1
// shader: vert
#version 310 es
void main() {} //~ error: needs a fragment shader, unless it is separable
// program: unless it is separable
// option: api gles3.1
// option: separable
// shader: vert
#version 310 es
void main() {}
// program: ES needs both tessellation stages
// option: api gles3.2
// shader: vert
#version 320 es
void main() {}
// shader: tese
#version 320 es
layout(triangles) in;
void main() {} //~ error: needs a tessellation control shader
// shader: frag
#version 320 es
void main() {}
// program: ES has one shader a stage
// option: api gles2.0
// shader: vert
void main() {}
// shader: vert
void other() {} //~ error: more than one shader for a stage
// shader: frag
void main() {}
// program: attributes may share a location in ES 2
// option: api gles2.0
// option: attribute a 0
// option: attribute b 0
// shader: vert
attribute vec4 a, b;
void main() { gl_Position = a + b; }
// shader: frag
void main() {}
// program: but not in WebGL
// option: api webgl1
// option: attribute a 0
// option: attribute b 0
// option: attribute unused 0
// shader: vert
attribute vec4 unused, a;
attribute vec4 b; //~ error: overlaps input `a`
void main() { gl_Position = a + b; }
// shader: frag
void main() {}
// program: nor may a uniform have the name of one
// option: api webgl1
// shader: vert
attribute vec4 a, unused;
void main() { gl_Position = a; }
// shader: frag
uniform lowp vec4 unused;
uniform lowp vec4 a; //~ error: a uniform with the name of an attribute
void main() {}
