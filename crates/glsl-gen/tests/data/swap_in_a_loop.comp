#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer State { int s5; };
void f10() {
    int i11 = 0;
    while (i11 < 2) {
        i11++;
        int v31 = 0;
        int t16 = s5; s5 = v31; v31 = t16;
        s5 = i11;
    }
}
void main() {
    f10();
}
// floats edge
// input s5 = 0
// expect s5 = 2
