#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#define SQUARE(x) ((x) * (x))
void main() {
    color = vec4(SQUARE(uv.x, 2.0));
}
// ---- error
error: the macro `SQUARE` takes 1 argument, not 2
 --> macro-argument-count.frag:6:18
  |
6 |     color = vec4(SQUARE(uv.x, 2.0));
  |                  ^^^^^^^^^^^^^^^^^

