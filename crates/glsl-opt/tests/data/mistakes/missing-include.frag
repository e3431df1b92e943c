#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#include "lights.h"
void main() {
    color = vec4(shade(uv.x));
}
// ---- error
error: cannot include `lights.h`: there is no such file on the search path
 --> missing-include.frag:4:10
  |
4 | #include "lights.h"
  |          ^^^^^^^^^^

