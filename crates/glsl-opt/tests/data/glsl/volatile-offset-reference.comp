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
// ----
#version 450
#extension GL_EXT_buffer_reference2 : enable
#extension GL_ARB_gpu_shader_int64 : enable

layout(local_size_x = 1) in;

layout(buffer_reference) buffer Slot;

layout(buffer_reference, buffer_reference_align = 4, std430) buffer Slot {
    uint flag;
};

layout(std430, push_constant) uniform Push {
    Slot slots;
    uint n;
};

void main() {
    uint64_t t1 = uint64_t(slots);
    Slot t2 = Slot(t1 + uint64_t(int64_t(n)) * 4ul);
    uint t3;
    do {
        volatile Slot t4 = t2;
        t3 = t4.flag;
    } while (t3 == 0u);
    Slot t5 = Slot(t1 + 4ul);
    uint t6;
    do {
        volatile Slot t7 = t5;
        t6 = t7.flag;
    } while (t6 == 0u);
    slots.flag = 2u;
}
