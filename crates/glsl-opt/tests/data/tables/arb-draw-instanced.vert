#version 120
// target: opengl
#extension GL_ARB_draw_instanced : require
void main() { gl_Position = vec4(gl_InstanceIDARB); }
