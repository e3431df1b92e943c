#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 2) buffer Results { mat2[1][2] result; };
void main() {
    // glslang 12 folds the second matrix to garbage.
    result = mat2[1][2](mat2[2](mat2(1.0), mat2(2.0)));
}
// floats exact
// expect result = 1.0, 0.0, 0.0, 1.0, 2.0, 0.0, 0.0, 2.0
