#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    float4 base = float4(uv, 0.0, 1.0);
    color = base;
}
// ---- error
error: unknown type `float4`
 --> hlsl-type.frag:5:5
  |
5 |     float4 base = float4(uv, 0.0, 1.0);
  |     ^^^^^^
  |
  = note: in GLSL, write `vec4`

