#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
float shade(float x) {
    retrun x * 2.0;
}
void main() {
    color = vec4(shade(uv.x));
}
// ---- error
error: unknown keyword `retrun`
 --> misspelt-keyword.frag:5:5
  |
5 |     retrun x * 2.0;
  |     ^^^^^^
  |
  = note: did you mean `return`?

