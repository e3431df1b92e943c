#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) unifrom sampler2D albedo;
void main() {
    color = texture(albedo, uv);
}
// ---- error
error: unknown keyword `unifrom`
 --> misspelt-qualifier.frag:4:21
  |
4 | layout(binding = 0) unifrom sampler2D albedo;
  |                     ^^^^^^^
  |
  = note: did you mean `uniform`?

