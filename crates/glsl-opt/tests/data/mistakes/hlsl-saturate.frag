#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(saturate(uv.x));
}
// ---- error
error: unknown function `saturate`
 --> hlsl-saturate.frag:5:18
  |
5 |     color = vec4(saturate(uv.x));
  |                  ^^^^^^^^
  |
  = note: in GLSL, write `clamp(x, 0.0, 1.0)`

