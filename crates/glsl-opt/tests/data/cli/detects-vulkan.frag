// run: --check --error-format short
#version 450
layout(push_constant) uniform Block { float a; };
void main() { a = 1.0; }
// ---- error
status 1
detects-vulkan.frag:4:15: error: a uniform cannot be written
