#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
float shade(float x) {
    if (x > 0.5) {
        x = 1.0;
    return x;
}

void main() {
    color = vec4(shade(uv.x));
}
// ---- error
error: expected `}` before this function
  --> missing-closing-brace.frag:10:13
   |
10 | void main() {
   |             ^
   |
  ::: missing-closing-brace.frag:5:18
   |
 5 |     if (x > 0.5) {
   |                  - by the indentation, this is not closed

