#version 450
// optimize: yes
// Every loop but the last waits for another invocation.
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 64) in;
layout(buffer_reference) buffer Slot { uint flag, spare; };
layout(push_constant) uniform Push { Slot slot; };
layout(binding = 0) buffer Data { coherent uint ticket; uint plain; };
layout(binding = 1, r32ui) uniform uimage2D image;
shared uint turn;
uint peek(uint key) { return (ticket * key + (key >> 3u)) * (key ^ 5u) + (key | 9u) / (key + 7u) * (key - 2u) + key % 11u * (key << 2u | 1u) * (key & 6u); }
void await(uint key) { while (turn != (key * key + (key >> 3u)) * (key ^ 5u) + (key | 9u) / (key + 7u)) {} }
void awaitTexel(coherent layout(r32ui) uimage2D watched) { while (imageLoad(watched, ivec2(0)).x == 0u) {} }
void awaitSlot(volatile Slot watched) { while (watched.flag == 0u) {} }
void main() {
    turn = 0u;
    while (turn == 0u) {}
    while (peek(1u) == 0u) {}
    while (peek(2u) + peek(3u) == 0u) {}
    await(plain);
    await(plain + 1u);
    await(plain + 2u);
    awaitTexel(image);
    awaitSlot(slot);
    coherent Slot watched = slot;
    Slot copy = watched;
    while (watched.spare == 0u) {}
    while (copy.flag == 0u) {}
}
// ----
#version 450
#extension GL_EXT_buffer_reference : enable

layout(local_size_x = 64) in;

layout(buffer_reference) buffer Slot;

layout(buffer_reference, buffer_reference_align = 16, std430) buffer Slot {
    uint flag;
    uint spare;
};

layout(std430, push_constant) uniform Push {
    Slot slot;
};

layout(std430, binding = 0) buffer Data {
    coherent uint ticket;
    uint plain;
};

layout(r32ui, binding = 1) coherent uniform uimage2D image;
shared uint turn;

uint peek(uint key) {
    return (key * ticket + (key >> 3u)) * (key ^ 5u) + (key | 9u) / (key + 7u) * (key - 2u)
            + key % 11u * (key << 2u | 1u) * (key & 6u);
}

void await(uint key) {
    uint t1 = (key * key + (key >> 3u)) * (key ^ 5u);
    uint t2 = key | 9u;
    uint t3 = key + 7u;
    while (turn != t1 + t2 / t3) {
    }
}

void main() {
    turn = 0u;
    while (turn == 0u) {
    }
    uint t1;
    do {
        t1 = peek(1u);
    } while (t1 == 0u);
    uint t2;
    uint t3;
    do {
        t2 = peek(2u);
        t3 = peek(3u);
    } while (t2 + t3 == 0u);
    await(plain);
    await(plain + 1u);
    await(plain + 2u);
    uvec4 t4;
    do {
        t4 = imageLoad(image, ivec2(0));
    } while (t4.x == 0u);
    uint t5;
    do {
        volatile Slot watched = slot;
        t5 = watched.flag;
    } while (t5 == 0u);
    uint t6;
    do {
        coherent Slot watched = slot;
        t6 = watched.spare;
    } while (t6 == 0u);
}
