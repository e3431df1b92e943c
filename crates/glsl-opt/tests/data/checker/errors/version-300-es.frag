#version 300 es
float vague; //~ error: needs a precision
precision mediump float;
precision highp vec2; //~ error: default precision
lowp bool flag; //~ error: cannot have a precision
uniform sampler2D plain;
uniform sampler3D volume; //~ error: needs a precision
uniform float given;
float derived = given; //~ error: needs `#extension GL_EXT_shader_non_constant_global_initializers : enable`
float open[]; //~ error: without a size
const int last = (1, 2); //~ error: must be a constant expression
layout(location = 0) out vec4 first;
out vec4 second; //~ error: without a `location`
float sin(int x) { return 0.0; } //~ error: overloading a built-in

void main() {
    first.x = 1; //~ error: expected `float`, found `int`
}
