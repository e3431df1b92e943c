#version 310 es
// target: opengl
#extension GL_EXT_shader_io_blocks : require
in vec4 v;
out Shade { vec4 color; } shade;
void main() { shade.color = v; }
