#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#define LUMA(c) dot(c, vec3(0.3, 0.6, 0.1))
void main() {
    color = vec4(LUMA(uv));
}
// ---- error
error: no overload of `dot` takes `(vec2, vec3)`
 --> inside-a-macro.frag:6:18
  |
6 |     color = vec4(LUMA(uv));
  |                  ^^^^^^^^
  |
 ::: inside-a-macro.frag:4:9
  |
4 | #define LUMA(c) dot(c, vec3(0.3, 0.6, 0.1))
  |         ---- in the expansion of this macro
  |
  = note: candidate: `dot(T, T)`, where T is a scalar or vector of float or double

