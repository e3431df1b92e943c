#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    float x = uv.x;
    if (x = 0.0) discard;
}
// ---- error
error: expected a `bool`, found `float`
 --> assignment-as-condition.frag:6:9
  |
6 |     if (x = 0.0) discard;
  |         ^^^^^^^
  |
  = note: `=` assigns; did you mean `==`?

