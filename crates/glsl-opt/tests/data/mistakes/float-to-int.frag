#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    int i = uv.x * 8.0;
    color = vec4(i);
}
// ---- error
error: expected `int`, found `float`
 --> float-to-int.frag:5:13
  |
5 |     int i = uv.x * 8.0;
  |             ^^^^^^^^^^
  |
  = note: convert it with `int(...)`

