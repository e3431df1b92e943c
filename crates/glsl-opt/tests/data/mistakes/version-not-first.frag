#define SCALE 2.0
#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(SCALE);
}
// ---- error
error: `#version` must come first, after nothing but comments
 --> version-not-first.frag:2:1
  |
2 | #version 450
  | ^^^^^^^^

