#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
cbuffer Scene { float time; };
void main() {
    color = vec4(time);
}
// ---- error
error: unknown keyword `cbuffer`
 --> hlsl-cbuffer.frag:4:1
  |
4 | cbuffer Scene { float time; };
  | ^^^^^^^
  |
  = note: in GLSL, write `uniform`

