#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(1.0 − uv.x);
}
// ---- error
error: a character that is not ASCII may stand only in a comment
 --> typographic-minus.frag:5:22
  |
5 |     color = vec4(1.0 − uv.x);
  |                      ^

