#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    float x = uv.x;
    float x = uv.y;
}
// ---- error
error: `x` is already declared in this scope
 --> declared-twice.frag:6:11
  |
6 |     float x = uv.y;
  |           ^
  |
 ::: declared-twice.frag:5:11
  |
5 |     float x = uv.x;
  |           - first declared here

