#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    float weights[3] = float[](1.0, 2.0, 1.0);
    color = vec4(weights[3]);
}
// ---- error
error: index 3 is out of range for `float[3]`
 --> index-out-of-range.frag:6:26
  |
6 |     color = vec4(weights[3]);
  |                          ^

