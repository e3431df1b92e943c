// program: globals, structs and functions meet across shaders, and an array takes the highest index of any
// shader: frag
#version 130
struct Light { vec3 color; };
uniform Light lights[];
float gain;
vec3 shade(Light light);
out vec3 color;
void main() { color = shade(lights[1]) * gain; }
// shader: frag
#version 130
struct Light { vec3 color; };
uniform Light lights[];
uniform float exposure;
float gain = exp2(exposure);
vec3 shade(Light light) { return light.color + lights[3].color; }
