#version 330
flat in int n;
out vec4 color;
void main() {
    float values[5000];
    values[n] = 1.0; //~ error: TGSI does not support more than 4096 registers in one value
    color = vec4(values[n + 1]);
}
