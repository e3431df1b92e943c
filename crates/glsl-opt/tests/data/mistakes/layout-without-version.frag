// target: opengl
layout(location = 0) out vec4 color;
void main() {
    color = vec4(1.0);
}
// ---- error
error: `layout` needs `#version 140`
 --> layout-without-version.frag:2:1
  |
2 | layout(location = 0) out vec4 color;
  | ^^^^^^

