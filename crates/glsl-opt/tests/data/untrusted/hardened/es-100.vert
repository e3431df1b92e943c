#version 100
// optimize: yes
// Appendix A still holds: loops are counted, and only a uniform takes any index.
uniform vec4 palette[300];
uniform lowp int entry;
uniform mat3 turn;
attribute float weight;
void main() {
    float weights[400];
    vec4 sum;
    for (int i = 0; i < 200; i++) weights[2 * i + 1] = weight;
    for (int i = 0; i < 300; i++) sum += weights[i] * palette[i + entry];
    gl_Position = sum + palette[entry] * turn[entry].x;
}
