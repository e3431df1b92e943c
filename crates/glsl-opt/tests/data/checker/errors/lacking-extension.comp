#version 450
// target: vulkan
#extension GL_NV_ray_tracing : enable //~ warning: is not supported
layout(location = 0) rayPayloadNV vec4 color; //~ error: this may need the extension `GL_NV_ray_tracing`, which is not supported
void main() {}
