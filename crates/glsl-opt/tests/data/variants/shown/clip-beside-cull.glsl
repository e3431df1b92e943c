// program: clip planes and cull distances share eight places
// option: from-opengl
// state: planes=4
// shader: vert
#version 450
in vec4 place;
void main() { gl_Position = place; gl_CullDistance[5] = place.x; }
// ---- error
error: 3 clip planes and the cull distances are more than 8
--> clip-beside-cull.glsl.vert
