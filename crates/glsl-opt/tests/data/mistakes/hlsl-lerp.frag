#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(lerp(0.0, 1.0, uv.x));
}
// ---- error
error: unknown function `lerp`
 --> hlsl-lerp.frag:5:18
  |
5 |     color = vec4(lerp(0.0, 1.0, uv.x));
  |                  ^^^^
  |
  = note: in GLSL, write `mix`

