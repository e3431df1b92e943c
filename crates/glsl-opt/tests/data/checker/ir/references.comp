#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_nonuniform_qualifier : require
// target: vulkan
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = 8) buffer Node { Node next; int value; };
layout(binding = 0) buffer Lists { Node head; } lists[];

void main() {
    Node node = lists[nonuniformEXT(gl_WorkGroupID.x) + 1u].head;
    node.next.value += node[2].value;
}
// ----
(glsl-ir 1)
(stage comp)
(language 450 vulkan "GL_EXT_buffer_reference2" "GL_EXT_nonuniform_qualifier")
(modes (local_size 1 1 1))
(block Lists std430 ((reference Node) head))
(block Node std430 (buffer_reference_align 8) ((reference Node) next) (int value))
(buffer (array Lists) lists (binding 0))
(input uvec3 gl_WorkGroupID built_in highp)
(function main ()
  (let node (member (element lists (nonuniform highp add (nonuniform highp swizzle gl_WorkGroupID x) 1u)) head))
  (let %1 (member (deref node) next))
  (assign (member (deref %1) value) (add (member (deref %1) value) (member (deref (bitcast (reference Node) (add (bitcast uint64_t node) (uint64_t 32u)))) value))))
