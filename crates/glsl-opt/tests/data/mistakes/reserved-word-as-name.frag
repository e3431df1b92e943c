#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    vec4 input = vec4(uv, uv);
    color = input;
}
// ---- error
error: `input` is a reserved word
 --> reserved-word-as-name.frag:5:10
  |
5 |     vec4 input = vec4(uv, uv);
  |          ^^^^^

