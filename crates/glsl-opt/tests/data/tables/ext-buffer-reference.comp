#version 450
// refused by: TGSI
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference, std430) buffer Node { uint key; };
layout(push_constant) uniform Roots { Node head; };
void main() { head.key = 7u; }
