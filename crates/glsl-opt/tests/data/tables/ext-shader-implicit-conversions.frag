#version 310 es
// target: opengl
#extension GL_EXT_shader_implicit_conversions : require
precision highp float;
uniform highp ivec2 whole;
uniform highp uint count;
out vec4 color;
float half_of(float x) { return x / 2; }
void main() { color = vec4(whole * 0.5, half_of(count), whole.x < count ? count + whole.y : 1.5); }
