#version 330
// An array that is only read at an unknown index stays in memory.
flat in int which;
in vec2 x;
out float picked;
void main() {
    float held[2];
    for (int k = 0; k < 2; k++) held[k] = sin(x[k]);
    picked = held[which];
}
