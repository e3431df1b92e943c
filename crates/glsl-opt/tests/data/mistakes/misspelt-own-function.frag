#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
float shade(float x) { return x; }
void main() {
    color = vec4(shdae(uv.x));
}
// ---- error
error: unknown function `shdae`
 --> misspelt-own-function.frag:6:18
  |
6 |     color = vec4(shdae(uv.x));
  |                  ^^^^^
  |
  = note: did you mean `shade`?

