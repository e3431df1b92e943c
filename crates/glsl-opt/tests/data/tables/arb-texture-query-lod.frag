#version 330
// target: opengl
#extension GL_ARB_texture_query_lod : require
uniform sampler2D image;
in vec4 v;
out vec4 color;
void main() { color = textureQueryLOD(image, v.xy).xyxy; }
