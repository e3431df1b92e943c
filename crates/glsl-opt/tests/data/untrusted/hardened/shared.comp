#version 450
layout(local_size_x = 8, local_size_y = 2) in;
shared uint counter, bins[1000];
layout(binding = 0) buffer Data { uint count, items[]; } data[2];
void main() {
    do atomicAdd(bins[data[counter].items[3]], 1u);
    while (data[1].items[atomicAdd(counter, 1u)] > 0u || false);
    do data[0].count++; while (data[0].items[data[0].count] > 0u);
}
// ----
#version 450

layout(local_size_x = 8, local_size_y = 2) in;

shared uint counter;
shared uint bins[1000];

layout(binding = 0) buffer Data {
    uint count;
    uint items[];
} data[2];

void main() {
    if (gl_LocalInvocationIndex == 0u) {
        counter = 0u;
    }
    for (int t1 = int(gl_LocalInvocationIndex); t1 < 1000; t1 += 16) {
        bins[t1] = 0u;
    }
    barrier();
    uint t2;
    int t3;
    do {
        uint t4 = min(counter, 1u);
        int t5 = data[t4].items.length();
        uint t6 = atomicAdd(bins[min(data[t4].items[clamp(3, 0, max(t5 - 1, 0))], 999u)], 1u);
        t2 = atomicAdd(counter, 1u);
        t3 = data[1].items.length();
    } while (data[1].items[min(t2, uint(max(t3 - 1, 0)))] > 0u || false);
    int t7;
    do {
        data[0].count++;
        t7 = data[0].items.length();
    } while (data[0].items[min(data[0].count, uint(max(t7 - 1, 0)))] > 0u);
}
