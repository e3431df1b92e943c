#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#define SCALE 2.0
void main() {
    color = vec4(SCAEL);
}
// ---- error
error: unknown name `SCAEL`
 --> misspelt-macro.frag:6:18
  |
6 |     color = vec4(SCAEL);
  |                  ^^^^^
  |
  = note: did you mean `SCALE`?

