#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#ifdef FOG
void main() {
    color = vec4(1.0);
}
// ---- error
error: this conditional has no `#endif`
 --> missing-endif.frag:4:1
  |
4 | #ifdef FOG
  | ^^^^^^^^^^

