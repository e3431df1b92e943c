#version 450
// optimize: yes
// A block may be unbound unless the source reads it. Only `always` and `bound`, and `inner` once it has been read, may be
// read where the source does not.
layout(binding = 0) uniform Lone { float x; } lone;
layout(binding = 1) uniform Row { float x; } row[2];
layout(binding = 3) uniform Chosen { float x; bool on; } chosen;
layout(binding = 4) uniform Looped { float x; } looped;
layout(binding = 5) uniform Inner { float x, y; } inner;
layout(binding = 6) uniform Late { float x; } late;
layout(binding = 7) uniform Always { float x, y; } always;
layout(binding = 8) uniform Bound { int count; float x; } bound;
in vec4 v;
out float color;
void test() { if (v.w < 0.0) discard; }
void main() {
    float sum = row[0].x;
    if (v.x > 1.0) sum = lone.x;
    if (v.x > 2.0) sum += row[1].x;
    sum += v.y > 0.0 ? chosen.x : 1.0;
    sum += float(v.z > 0.0 && chosen.on);
    for (int i = 0; i < bound.count; i++) sum = sum * sin(looped.x) + cos(bound.x);
    if (v.x > 3.0) {
        sum *= inner.x;
        if (v.y > 3.0) sum += inner.y;
    }
    if (v.x > 4.0) sum -= always.x;
    if (v.x > 5.0) sum /= late.x;
    sum += always.y;
    test();
    color = sum + late.x;
}
// ----
#version 450

layout(binding = 0) uniform Lone {
    float x;
} lone;

layout(binding = 1) uniform Row {
    float x;
} row[2];

layout(binding = 3) uniform Chosen {
    float x;
    bool on;
} chosen;

layout(binding = 4) uniform Looped {
    float x;
} looped;

layout(binding = 5) uniform Inner {
    float x;
    float y;
} inner;

layout(binding = 6) uniform Late {
    float x;
} late;

layout(binding = 7) uniform Always {
    float x;
    float y;
} always;

layout(binding = 8) uniform Bound {
    int count;
    float x;
} bound;

in vec4 v;
out float color;

void main() {
    float sum;
    if (v.x > 1.0) {
        sum = lone.x;
    } else {
        sum = row[0].x;
    }
    if (v.x > 2.0) {
        sum += row[1].x;
    }
    float t1;
    if (v.y > 0.0) {
        t1 = chosen.x;
    } else {
        t1 = 1.0;
    }
    bool t2;
    if (v.z > 0.0) {
        t2 = chosen.on;
    } else {
        t2 = false;
    }
    float sum_1 = sum + t1 + float(t2);
    float t3 = cos(bound.x);
    for (int i = 0; i < bound.count; i++) {
        sum_1 = sum_1 * sin(looped.x) + t3;
    }
    if (v.x > 3.0) {
        float sum_2 = sum_1 * inner.x;
        sum_1 = v.y > 3.0 ? sum_2 + inner.y : sum_2;
    }
    float sum_3 = v.x > 4.0 ? sum_1 - always.x : sum_1;
    if (v.x > 5.0) {
        sum_3 /= late.x;
    }
    if (v.w < 0.0) {
        discard;
    }
    color = sum_3 + always.y + late.x;
}
