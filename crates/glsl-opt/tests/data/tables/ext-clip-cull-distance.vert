#version 300 es
// target: opengl
#extension GL_EXT_clip_cull_distance : require
in vec2 d;
void main() { gl_ClipDistance[0] = d.x; gl_CullDistance[0] = d.y; }
