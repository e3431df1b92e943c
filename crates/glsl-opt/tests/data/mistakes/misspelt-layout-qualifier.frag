#version 450
layout(locaton = 0) out vec4 color;
void main() {
    color = vec4(1.0);
}
// ---- error
error: the layout qualifier `locaton` is unknown or not supported
 --> misspelt-layout-qualifier.frag:2:8
  |
2 | layout(locaton = 0) out vec4 color;
  |        ^^^^^^^
  |
  = note: did you mean `location`?

