// target: vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint value, from; };
void main() {
    value = subgroupBroadcast(value, 3u);
    value = subgroupBroadcast(value, from); //~ error: has no broadcast from an invocation that is not constant
}
