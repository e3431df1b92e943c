#version 330
uniform sampler2D layers[2];
uniform int layer;
in flat int misordered; //~ error: order of qualifiers
layout(binding = 0) uniform sampler2D early; //~ error: GL_ARB_shading_language_420pack
float grid[2][2]; //~ error: GL_ARB_arrays_of_arrays
vec2 listed = { 1, 2 }; //~ error: an initializer list
#extension GL_ARB_shading_language_420pack : enable
layout(binding = 0) uniform sampler2D late;
out vec4 color; //~ error: cannot write both

void main() {
    uint u = 1; //~ error: expected `uint`, found `int`
    color = texture(layers[layer], vec2(0)); //~ error: an array of samplers
    gl_FragColor = color;
}
