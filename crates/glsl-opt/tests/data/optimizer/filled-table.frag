#version 330
// An array that an unrolled loop fills with constants becomes a constant, though it is read at an unknown index.
flat in int tap;
out float weight;
void main() {
    float weights[4];
    for (int i = 0; i < 4; i++) weights[i] = 1.0 / float(1 << i);
    weight = weights[tap];
}
