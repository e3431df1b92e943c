#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(dot(uv, vec3(1.0)));
}
// ---- error
error: no overload of `dot` takes `(vec2, vec3)`
 --> wrong-overload.frag:5:18
  |
5 |     color = vec4(dot(uv, vec3(1.0)));
  |                  ^^^
  |
  = note: candidate: `dot(T, T)`, where T is a scalar or vector of float or double

