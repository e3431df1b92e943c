#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
/* shades
void main() {
    color = vec4(1.0);
}
// ---- error
error: this comment is never closed
 --> unclosed-comment.frag:4:1
  |
4 | /* shades
  | ^^

