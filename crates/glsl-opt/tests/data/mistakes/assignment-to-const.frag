#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    const float scale = 2.0;
    scale = 3.0;
}
// ---- error
error: a constant cannot be written
 --> assignment-to-const.frag:6:5
  |
6 |     scale = 3.0;
  |     ^^^^^
  |
 ::: assignment-to-const.frag:5:17
  |
5 |     const float scale = 2.0;
  |                 ----- declared here
  |
  = note: to change the value, copy it to a variable

