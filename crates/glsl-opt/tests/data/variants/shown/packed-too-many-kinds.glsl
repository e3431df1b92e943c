// program: a flat varying shares no location with a smooth one
// option: from-opengl
// option: api gl4.6
// option: limit MaxVaryingVectors 1
// state: default
// shader: vert
#version 330
in vec2 p;
out float a; flat out float b;
void main() { a = p.x; b = p.y; }
// shader: frag
#version 330
in float a; flat in float b;
out vec4 color;
void main() { color = vec4(a, b, a, b); }
// ---- error
error: the vertex shader's outputs cannot be packed within the location limit of 1
--> packed-too-many-kinds.glsl.vert
