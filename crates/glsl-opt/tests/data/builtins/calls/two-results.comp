#version 450
layout(local_size_x = 1) in;
layout(std430) buffer Data { float x; int exponent; uint a, b; };
void main() {
    x += modf(x, x);
    x = frexp(x, exponent);
    a = uaddCarry(a, b, b);
    umulExtended(a, b, a, b);
}
