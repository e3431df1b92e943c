#version 450
layout(push_constant) uniform Push { vec4 position; } push; //~ error: TGSI does not support push constants
void main() { gl_Position = push.position; }
