#version 450
layout(location = 0) out vec4 color;
varying vec2 uv;
void main() {
    color = uv.xyxy;
}
// ---- error
error: `varying` is reserved here: it does not exist in GLSL 4.50
 --> varying-in-core.frag:3:1
  |
3 | varying vec2 uv;
  | ^^^^^^^
  |
  = note: use `out` in the stage that writes it, and `in` in the next

