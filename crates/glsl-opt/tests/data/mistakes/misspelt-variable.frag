#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    float brightness = uv.x;
    color = vec4(brightnes) + brightnes;
}
// ---- error
error: unknown name `brightnes`
 --> misspelt-variable.frag:6:18
  |
6 |     color = vec4(brightnes) + brightnes;
  |                  ^^^^^^^^^
  |
  = note: did you mean `brightness`?

