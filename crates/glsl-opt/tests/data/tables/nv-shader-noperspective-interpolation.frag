#version 300 es
// target: opengl
#extension GL_NV_shader_noperspective_interpolation : require
noperspective centroid in mediump vec4 tint;
out mediump vec4 color;
void main() { color = tint; }
