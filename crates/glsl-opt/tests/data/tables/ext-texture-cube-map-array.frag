#version 310 es
// target: opengl
#extension GL_EXT_texture_cube_map_array : require
precision mediump float;
uniform mediump samplerCubeArray image;
in vec4 v;
out vec4 color;
void main() { color = texture(image, v); }
