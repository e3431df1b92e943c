#version 330
// The elements of an array are values in a loop, though it is read at an unknown index afterwards.
flat in int count;
in vec2 x;
out float sum;
void main() {
    float sums[2];
    for (int k = 0; k < 2; k++) sums[k] = 0.0;
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 2; k++) sums[k] += x[k];
    }
    sum = sums[count & 1];
}
