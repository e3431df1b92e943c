#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
uniform sampler2D albedo;
void main() {
    color = texture(albedo, uv);
}
// ----
warning: this has no `layout(binding = ...)`, so it gets binding 0
 --> missing-binding.frag:4:19
  |
4 | uniform sampler2D albedo;
  |                   ^^^^^^

