#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    int i = (int)uv.x;
    color = vec4(i);
}
// ---- error
error: GLSL has no casts
 --> c-cast.frag:5:13
  |
5 |     int i = (int)uv.x;
  |             ^^^^^
  |
  = note: use a constructor: `int(...)`

