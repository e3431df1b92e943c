#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = gl_FragCord;
}
// ---- error
error: unknown name `gl_FragCord`
 --> misspelt-built-in-variable.frag:5:13
  |
5 |     color = gl_FragCord;
  |             ^^^^^^^^^^^
  |
  = note: did you mean `gl_FragCoord`?

