#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    flaot x = uv.x;
    color = vec4(x);
}
// ---- error
error: unknown type `flaot`
 --> misspelt-type.frag:5:5
  |
5 |     flaot x = uv.x;
  |     ^^^^^
  |
  = note: did you mean `float`?

