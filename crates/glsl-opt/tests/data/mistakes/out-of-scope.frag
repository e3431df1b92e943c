#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    for (int i = 0; i < 4; i++) color[i] = 1.0;
    color.x = float(i);
}
// ---- error
error: unknown name `i`
 --> out-of-scope.frag:6:21
  |
6 |     color.x = float(i);
  |                     ^
  |
 ::: out-of-scope.frag:5:14
  |
5 |     for (int i = 0; i < 4; i++) color[i] = 1.0;
  |              - this one is no longer in scope

