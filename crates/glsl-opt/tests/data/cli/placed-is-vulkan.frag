// run: --check --error-format short
// Only Vulkan's rules allow this index, and everything has its location or binding.
#version 310 es
layout(binding = 0) uniform sampler2D pages[2];
layout(location = 0) flat in int page;
layout(location = 0) out lowp vec4 color;
void main() { color = texelFetch(pages[page], ivec2(0), 0); }
// ----
status 0
