#version 450
// optimize: yes
// target: vulkan1.1
// A reference stays `volatile` when it is indexed or offset.
#extension GL_EXT_buffer_reference2 : require
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = 4) buffer Slot { uint flag; };
layout(push_constant) uniform Push { Slot slots; uint n; };
void main() {
    volatile Slot watched = slots;
    while (watched[n].flag == 0u) {}
    while ((watched + 1).flag == 0u) {}
    slots.flag = 2u;
}
