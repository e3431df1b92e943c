#version 100
// target: opengl
#extension GL_OES_EGL_image_external : require
precision mediump float;
uniform samplerExternalOES image;
varying vec4 v;
void main() { gl_FragColor = texture2D(image, v.xy); }
