#version 300 es
// api: gles3.0
float, global;
const float, one = 1.0;
void main() {
    float, a = one, b[2], c[] = float[](1.0, 2.0, 3.0);
    int[2], pair;
    struct Point { float x; }, point;
    gl_PointSize = global + a + b[1] + c[2] + float(pair[1]) + point.x;
}
