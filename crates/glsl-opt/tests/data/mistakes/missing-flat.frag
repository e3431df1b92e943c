#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(location = 1) in int index;
void main() {
    color = vec4(index);
}
// ---- error
error: a fragment input of integers or doubles must be `flat`
 --> missing-flat.frag:4:29
  |
4 | layout(location = 1) in int index;
  |                             ^^^^^

