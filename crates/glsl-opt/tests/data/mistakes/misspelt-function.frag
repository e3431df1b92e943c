#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(normalise(uv), 0.0, 1.0);
}
// ---- error
error: unknown function `normalise`
 --> misspelt-function.frag:5:18
  |
5 |     color = vec4(normalise(uv), 0.0, 1.0);
  |                  ^^^^^^^^^
  |
  = note: did you mean `normalize`?

