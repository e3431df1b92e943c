// run: --check --error-format short
// Only Vulkan's rules accept it. They need locations, and only warn of a missing binding.
#version 450
#ifndef VULKAN
#error for Vulkan
#endif
uniform sampler2D page;
layout(location = 0) out vec4 color;
void main() { color = texelFetch(page, ivec2(0), 0); }
// ----
status 0
located-is-vulkan.frag:7:19: warning: this has no `layout(binding = ...)`, so it gets binding 0
