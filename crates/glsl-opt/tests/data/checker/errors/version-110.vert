#version 110
in vec4 position; //~ error: needs `#version 130`
attribute int index; //~ error: of integers
uniform float scale = 1.0; //~ error: needs `#version 120`
const float root = sqrt(2.0); //~ error: must be a constant expression
uint count; //~ error: `uint` needs `#version 130`

// Here a function and a variable may share a name, and a function hides every built-in of its name.
float size;
float size(float x) { return x; }
float sin(int x) { return 0.0; }

void main() {
    float a[2], b[2];
    float x = 1; //~ error: expected `float`, found `int`
    a = b; //~ error: needs `#version 120`
    1 & 2; //~ error: needs `#version 130` or `#extension GL_EXT_gpu_shader4 : enable`
    sin(size(size)); //~ error: no overload of `sin`
}
