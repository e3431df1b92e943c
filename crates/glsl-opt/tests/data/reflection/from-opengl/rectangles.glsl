// shader: frag
#version 140
uniform sampler2DRect image;
in vec3 at;
out vec4 color;
vec4 look(sampler2DRect map) { return textureGrad(map, at.xy, at.xx, at.yy); }
void main() { color = look(image) + textureProj(image, at) + texelFetch(image, textureSize(image)); }
