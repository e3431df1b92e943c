#version 460
// run: --target-env vulkan1.3 --run --input color=1,2 --input weights=0.5,0.25 --input extra=3,4,5
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec2 color;
hitAttributeEXT vec2 weights;
layout(shaderRecordEXT, std430) buffer Record { float extra[]; };
void main() { color = color * weights + extra[2]; }
// ----
status 0
color = 5.5, 5.5
