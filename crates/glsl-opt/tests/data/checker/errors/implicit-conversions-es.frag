#version 310 es
#extension GL_EXT_shader_implicit_conversions : require
precision mediump float;
void either(uint x) {}
void either(float x) {}
void ranked(float x, float y) {}
void ranked(int x, float y) {}
void main() {
    ranked(1, 2);
    either(1); //~ error: several overloads of `either`
    int from_uint = 1u; //~ error: expected `int`, found `uint`
    uint from_float = 1.0; //~ error: expected `uint`, found `float`
    float array[1] = int[1](1); //~ error: expected `float[1]`, found `int[1]`
}
