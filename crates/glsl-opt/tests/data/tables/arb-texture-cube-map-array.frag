#version 330
// target: opengl
#extension GL_ARB_texture_cube_map_array : require
uniform samplerCubeArray image;
in vec4 v;
out vec4 color;
void main() { color = texture(image, v); }
