#version 300 es
// target: opengl
#extension GL_OES_EGL_image_external_essl3 : require
precision mediump float;
uniform samplerExternalOES image;
in vec4 v;
out vec4 color;
void main() { color = texture(image, v.xy) + texelFetch(image, textureSize(image, 0) / 2, 0); }
