#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
float shade(float x) {
    x *= 2.0;
}
void main() {
    color = vec4(shade(uv.x));
}
// ---- error
error: `shade` must return a value
 --> missing-return.frag:4:7
  |
4 | float shade(float x) {
  |       ^^^^^

