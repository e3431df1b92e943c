#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_debug_printf : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x_id = 0, local_size_y = 2) in;
layout(constant_id = 1) const int count = 4;
const int twice = count * 2;
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430, binding = 2) buffer Node { Node next; float value; } root;
layout(push_constant) uniform Push { Node head; uint which; };
layout(set = 1, binding = 0) uniform texture2D images[];
layout(set = 1, binding = 1) uniform sampler nearest;
shared float partial[twice];

void main() {
    [[unroll]] for (int i = 0; i < twice; i++)
        partial[i] = textureLod(sampler2D(images[nonuniformEXT(which)], nearest), vec2(i), 0.0).x;
    barrier();
    root.next.value = subgroupAdd(partial[gl_WorkGroupSize.x % 2u]) * float(float16_t(head.value) * 0.5hf);
    debugPrintfEXT("\"%f\"\n", head.value);
}
// ----
#version 450
#extension GL_EXT_buffer_reference : enable
#extension GL_EXT_nonuniform_qualifier : enable
#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_debug_printf : enable
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#extension GL_KHR_shader_subgroup_arithmetic : enable

layout(local_size_x = 1, local_size_y = 2, local_size_x_id = 0) in;

layout(buffer_reference) buffer Node;
layout(constant_id = 1) const int count = 4;
const int twice = count * 2;

layout(buffer_reference, buffer_reference_align = 16, std430, binding = 2) buffer Node {
    Node next;
    float value;
} root;

layout(std430, push_constant) uniform Push {
    Node head;
    uint which;
};

layout(set = 1, binding = 0) uniform texture2D images[];
layout(set = 1, binding = 1) uniform sampler nearest;
shared float partial[twice];

void main() {
    [[unroll]] for (int i = 0; i < twice; i++) {
        partial[i] = textureLod(sampler2D(images[nonuniformEXT(which)], nearest), vec2(float(i)), 0.0).x;
    }
    barrier();
    Node t1 = root.next;
    float t2 = subgroupAdd(partial[gl_WorkGroupSize.x % 2u]);
    t1.value = t2 * float(float16_t(head.value) * float16_t(0.5));
    debugPrintfEXT("\"%f\"\n", head.value);
}
