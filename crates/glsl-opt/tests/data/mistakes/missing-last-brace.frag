#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(1.0);
// ---- error
error: expected `}`, found the end of the file
 --> missing-last-brace.frag:5:23
  |
5 |     color = vec4(1.0);
  |                       ^
  |
 ::: missing-last-brace.frag:4:13
  |
4 | void main() {
  |             - this is not closed

