#version 450
struct Pair { int first; float second; };

void main() {
    vec4(1, 2); //~ error: takes 4 components, not 2
    vec2(1, 2, 3); //~ error: no room for this argument
    vec2(); //~ error: needs arguments
    mat3(mat2(1), 1); //~ error: must be the only argument
    float(Pair(1, 2)); //~ error: cannot be constructed from `Pair`
    Pair(1); //~ error: takes 2 values, not 1
    Pair(1.5, 2); //~ error: expected `int`, found `float`
    float[2](1, 2, 3); //~ error: takes 2 values, not 3
    sampler2D(1); //~ error: cannot be constructed
    Pair pair = { 1, 2, 3 }; //~ error: no room for this value
    vec3 short_list = { 1, 2 }; //~ error: takes 3 values, not 2
    float scalar = { 1 }; //~ error: no room for this value
    float ragged[][] = { { 1, 2 }, { 3 } }; //~ error: expected `float[2]`, found `float[1]`
    float square[][] = { { 1, 2 }, float[](3, 4) };
}
