#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    uv.y = 1.0 - uv.y;
}
// ---- error
error: an input cannot be written
 --> assignment-to-input.frag:5:5
  |
5 |     uv.y = 1.0 - uv.y;
  |     ^^^^
  |
 ::: assignment-to-input.frag:2:30
  |
2 | layout(location = 0) in vec2 uv;
  |                              -- declared here
  |
  = note: to change the value, copy it to a variable

