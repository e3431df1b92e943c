#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
float shade(float x, float gain) { return x * gain; }
void main() {
    color = vec4(shade(uv.x));
}
// ---- error
error: no overload of `shade` takes `(float)`
 --> wrong-argument-count.frag:6:18
  |
6 |     color = vec4(shade(uv.x));
  |                  ^^^^^
  |
  = note: candidate: `float shade(float, float)`

