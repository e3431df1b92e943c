#version 450
layout(location = 0) in mat2 m;
void main() {
    mat2 product = matrixCompMult(transpose(m), inverse(m + mat2(2.0))) + outerProduct(m[0], m[1]);
    gl_Position = vec4(product) * determinant(m);
}
