#version 320 es
// target: opengl
#extension GL_OES_viewport_array : require
out int viewport;
void main() { viewport = gl_ViewportIndex; }
