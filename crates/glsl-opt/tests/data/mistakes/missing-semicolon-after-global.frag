#version 450
layout(location = 0) in vec2 uv
layout(location = 0) out vec4 color;
void main() {
    color = uv.xyxy;
}
// ---- error
error: expected `;`, found the keyword `layout`
 --> missing-semicolon-after-global.frag:2:32
  |
2 | layout(location = 0) in vec2 uv
  |                                ^

