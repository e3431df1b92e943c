// program: a geometry shader needs a vertex shader
// shader: geom
#version 150
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {} //~ error: needs a vertex shader

// program: unless the program is separable
// option: separable
// shader: geom
#version 150
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {}

// program: compute stands alone
// shader: vert
#version 430
void main() {}
// shader: comp
#version 430
layout(local_size_x = 1) in;
void main() {} //~ error: does not link with shaders of other stages

// program: ES and desktop
// shader: vert
#version 100
void main() {}
// shader: frag
#version 120
void main() {} //~ error: GLSL 1.20 does not link with GLSL ES 1.00

// program: old versions must write the position
// shader: vert
#version 130
void main() {} //~ error: must write `gl_Position`

// program: the layouts that a stage needs
// shader: vert
#version 150
void main() {}
// shader: geom
#version 150
layout(points) in;
layout(points) out;
void main() {} //~ error: must declare its most vertices

// program: outputs that exclude each other, in two shaders
// shader: vert
#version 130
void clip();
void main() { gl_Position = gl_ClipVertex = gl_Vertex; clip(); }
// shader: vert
#version 130
void clip() { gl_ClipDistance[0] = 1.0; } //~ error: cannot write both `gl_ClipVertex` and `gl_ClipDistance`

// program: a limit of a stage
// shader: frag
#version 400
uniform sampler2D maps[33];
uniform int which;
out vec4 color;
void main() { color = texture(maps[which], vec2(0)); } //~ error: uses 33 samplers

// program: what is never mentioned takes no room
// shader: frag
#version 400
uniform sampler2D maps[33];
void main() {}
