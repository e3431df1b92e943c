#version 450
#extension GL_KHR_shader_subgroup_vote : require
// What invocations run together stands once, where they have met again. The last loop has nothing of the kind.
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint cells[8]; uint rounds; };
void meet() { barrier(); }
void main() {
    uint id = gl_LocalInvocationIndex;
    for (uint n = 0u; n < rounds; barrier(), n++) {
        if (id < n) continue;
        cells[id]++;
    }
    for (uint n = 0u; n < rounds; n++, meet()) {
        switch (id) { case 1u: continue; }
        cells[id]--;
    }
    do {
        if (id == 3u) continue;
        cells[id] /= 2u;
    } while (subgroupAny(cells[id] > 9u));
    for (uint n = 0u; n < rounds; cells[id] += 2u, n++) {
        if (id < n) continue;
        cells[id] *= 3u;
    }
}
// ----
#version 450
#extension GL_KHR_shader_subgroup_vote : enable

layout(local_size_x = 8) in;

layout(std430, binding = 0) buffer Data {
    uint cells[8];
    uint rounds;
};

void meet() {
    barrier();
}

void main() {
    uint id = gl_LocalInvocationIndex;
    uint n = 0u;
    bool started = false;
    while (true) {
        if (started) {
            barrier();
            n++;
        }
        started = true;
        if (!(n < rounds)) {
            break;
        }
        if (id < n) {
            continue;
        }
        cells[id]++;
    }
    uint n_1 = 0u;
    bool started_1 = false;
    while (true) {
        if (started_1) {
            n_1++;
            meet();
        }
        started_1 = true;
        if (!(n_1 < rounds)) {
            break;
        }
        switch (id) {
        case 1u:
            continue;
        }
        cells[id]--;
    }
    bool started_2 = false;
    while (true) {
        if (started_2) {
            bool t1 = subgroupAny(cells[id] > 9u);
            if (!t1) {
                break;
            }
        }
        started_2 = true;
        if (id == 3u) {
            continue;
        }
        cells[id] /= 2u;
    }
    for (uint n_2 = 0u; n_2 < rounds; n_2++) {
        if (id < n_2) {
            cells[id] += 2u;
            continue;
        }
        cells[id] *= 3u;
        cells[id] += 2u;
    }
}
