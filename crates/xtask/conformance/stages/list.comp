#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require

layout(local_size_x = 1) in;

layout(buffer_reference) buffer Node;
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Node {
    Node next;
    uint value;
};

layout(binding = 0, std430) buffer List {
    Node head;
    uint sum;
};

void main() {
    // Lavapipe 26.2 loads through `node` even when no invocation is active, so it must never be null.
    for (Node node = head;; node = node.next) {
        uint before = node.value;
        // The same memory by another way: the store must be seen through `node`.
        Node(uvec2(node)).value = before * 2u;
        sum += node.value - before;
        if (uvec2(node.next) == uvec2(0)) break;
    }
}
