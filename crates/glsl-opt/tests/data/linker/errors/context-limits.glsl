// program: scalars fill the column beside triples, and unused uniforms and samplers take nothing
// option: api gles2.0
// option: limit MaxVertexUniformVectors 4
// shader: vert
uniform mat3 m; uniform vec3 v; uniform float f[4]; uniform vec4 unused; uniform sampler2D s;
void main() { gl_Position = vec4(m * v, f[0] + texture2D(s, v.xy).x); }
// shader: frag
void main() {}
// program: an array is not split
// option: api gles2.0
// option: limit MaxVertexUniformVectors 4
// shader: vert
uniform float f[5];
void main() { gl_Position = vec4(f[0]); } //~ error: the vertex shader's uniforms do not pack into 4 vectors
// shader: frag
void main() {}
// program: but each member of an array of structs stands alone
// option: api gles2.0
// option: limit MaxVertexUniformVectors 4
// shader: vert
struct S { float a; vec2 b; }; uniform S s[5];
void main() { gl_Position = vec4(s[0].a); }
// shader: frag
void main() {}
// program: one more is too many
// option: api gles2.0
// option: limit MaxVertexUniformVectors 4
// shader: vert
struct S { float a; vec2 b; }; uniform S s[6];
void main() { gl_Position = vec4(s[0].a); } //~ error: the vertex shader's uniforms do not pack into 4 vectors
// shader: frag
void main() {}
// program: a mat2 takes whole rows
// option: api gles2.0
// option: limit MaxVertexUniformVectors 4
// shader: vert
uniform mat2 m[2]; uniform float f;
void main() { gl_Position = vec4(m[0][0], f, f); } //~ error: the vertex shader's uniforms do not pack into 4 vectors
// shader: frag
void main() {}
// program: the desktop counts components
// option: api gl4.1
// option: limit MaxVertexUniformVectors 4
// shader: vert
uniform float f[5];
void main() { gl_Position = vec4(f[0]); }
// shader: frag
void main() {}
// program: many shapes that fit 16 rows
// option: api gles3.0
// option: limit MaxFragmentInputVectors 16
// shader: vert
#version 300 es
out vec4 a[2]; out mat3x2 b; out vec3 c[3]; out vec2 d[7], e[5], f; out float g[6], h[3], i[3];
void main() {}
// shader: frag
#version 300 es
precision highp float;
in vec4 a[2]; in mat3x2 b; in vec3 c[3]; in vec2 d[7], e[5], f; in float g[6], h[3], i[3];
void main() { a; b; c; d; e; f; g; h; i; }
// program: and not 15
// option: api gles3.0
// option: limit MaxVertexOutputVectors 15
// shader: vert
#version 300 es
out vec4 a[2]; out mat3x2 b; out vec3 c[3]; out vec2 d[7], e[5], f; out float g[6], h[3], i[3];
void main() {}
// shader: frag
#version 300 es
precision highp float;
in vec4 a[2]; in mat3x2 b; in vec3 c[3]; in vec2 d[7], e[5], f; in float g[6], h[3], i[3];
void main() { a; b; c; d; e; f; g; h; i; } //~ error: varyings do not pack into 15 vectors, the limit `MaxVertexOutputVectors`
// program: flat and smooth share no row
// option: api gles3.0
// option: limit MaxVaryingVectors 1
// shader: vert
#version 300 es
out float a; flat out float b;
void main() {}
// shader: frag
#version 300 es
precision highp float;
in float a; flat in float b;
void main() { a; b; } //~ error: varyings do not pack into 1 vectors
// program: ES does not count gl_FragCoord
// option: api gles2.0
// option: limit MaxVaryingVectors 2
// shader: vert
varying vec4 a[2];
void main() {}
// shader: frag
precision highp float;
varying vec4 a[2];
void main() { a[0] + gl_FragCoord; }
// program: WebGL does
// option: api webgl1
// option: limit MaxVaryingVectors 2
// shader: vert
varying vec4 a[2];
void main() {}
// shader: frag
precision highp float;
varying vec4 a[2];
void main() { a[0] + gl_FragCoord; } //~ error: varyings do not pack into 2 vectors
// program: no gap holds the matrix
// option: api gl3.3
// option: limit MaxVertexAttribs 3
// shader: vert
#version 330
layout(location = 1) in vec4 a;
in mat2 m; //~ error: uses 4 locations, but the limit `MaxVertexAttribs` is 3
void main() { gl_Position = vec4(a + vec4(m)); }
// program: a vector leaves it the gap that does
// option: api gl3.3
// option: limit MaxVertexAttribs 4
// shader: vert
#version 330
layout(location = 2) in vec4 a;
in vec4 b;
in mat2 m;
in mat4 unused;
void main() { gl_Position = vec4(a + b + vec4(m)); }
// program: the application binds a matrix to the last location
// option: api gl3.3
// option: attribute m 15
// shader: vert
#version 330
in mat2 m; //~ error: uses 17 locations
void main() { gl_Position = vec4(m); }
// program: and a colour past the last
// option: api gl3.3
// option: output color 8 0
// shader: frag
#version 330
out vec4 color; //~ error: the limit `MaxDrawBuffers` is 8
void main() { color = vec4(1.0); }
