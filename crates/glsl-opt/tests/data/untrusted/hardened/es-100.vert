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
// ----
#version 100

uniform vec4 palette[300];
uniform lowp int entry;
uniform mat3 turn;
attribute float weight;

void main() {
    float weights[400];
    for (mediump int t1 = 0; t1 < 400; t1++) {
        weights[t1] = 0.0;
    }
    for (int i = 0; i < 200; i++) {
        weights[(i * 2 + 1 < 0 ? 0 : i * 2 + 1) > 399 ? 399 : i * 2 + 1 < 0 ? 0 : i * 2 + 1] = weight;
    }
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 300; i++) {
        int t2 = entry + i;
        int t3 = t2 < 0 ? 0 : t2;
        sum += weights[(i < 0 ? 0 : i) > 399 ? 399 : i < 0 ? 0 : i] * palette[t3 > 299 ? 299 : t3];
    }
    mediump int t4 = entry < 0 ? 0 : entry;
    lowp int t5 = entry < 0 ? 0 : entry;
    gl_Position = sum + palette[t4 > 299 ? 299 : t4] * turn[t5 > 2 ? 2 : t5].x;
}
