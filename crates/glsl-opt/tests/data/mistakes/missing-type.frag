#version 450
layout(location = 0) in uv;
layout(location = 0) out vec4 color;
void main() {
    color = uv.xyxy;
}
// ---- error
error: expected a type before `uv`
 --> missing-type.frag:2:25
  |
2 | layout(location = 0) in uv;
  |                         ^^

