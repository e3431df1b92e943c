#version 330
// target: opengl
#extension GL_ARB_fragment_layer_viewport : require
out ivec2 place;
void main() { place = ivec2(gl_Layer, gl_ViewportIndex); }
