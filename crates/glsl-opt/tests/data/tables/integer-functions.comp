#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint a, b, sum; int high, low; };
void main() {
    uint carry, borrow, upper, lower;
    sum = uaddCarry(a, b, carry) + usubBorrow(a, b, borrow);
    umulExtended(sum, sum, upper, lower);
    imulExtended(high, -low, high, low);
    sum += carry + borrow + upper + lower + (~a ^ (b | 4u)) % 7u + findLSB(a) + findMSB(b);
    sum += bitfieldExtract(a, 1, 2) + bitfieldInsert(a, b, 4, 2) + bitfieldReverse(a);
}
