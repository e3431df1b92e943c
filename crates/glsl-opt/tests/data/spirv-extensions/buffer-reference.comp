#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Node { Node next; vec2 weight; uint visits; };
layout(push_constant) uniform Roots { Node head; uvec2 spare; };
vec2 visit(Node node, inout Node last) {
    last = node;
    atomicAdd(node.visits, 1u);
    return node.weight;
}
void main() {
    Node last = Node(spare);
    vec2 sum = vec2(0.0);
    for (Node node = head; uvec2(node) != uvec2(0); node = node.next) sum += visit(node, last);
    (last + 1).weight = sum;
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability Int64
OpCapability PhysicalStorageBufferAddresses
OpExtension "SPV_KHR_physical_storage_buffer"
; Version: 1.6
OpCapability Shader
OpCapability Int64
OpCapability PhysicalStorageBufferAddresses
