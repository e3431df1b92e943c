#version 450
layout(local_size_x = 8, local_size_y = 2) in;
shared uint counter, bins[1000];
layout(binding = 0) buffer Data { uint count, items[]; } data[2];
void main() {
    do atomicAdd(bins[data[counter].items[3]], 1u);
    while (data[1].items[atomicAdd(counter, 1u)] > 0u || false);
    do data[0].count++; while (data[0].items[data[0].count] > 0u);
}
