#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#defien SCALE 2.0
void main() {
    color = vec4(SCALE);
}
// ---- error
error: there is no directive `#defien`
 --> misspelt-directive.frag:4:2
  |
4 | #defien SCALE 2.0
  |  ^^^^^^
  |
  = note: did you mean `define`?

