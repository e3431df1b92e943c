#version 450
// A local is zeroed in each round of the loop that declares it, and in no other.
uniform int n;
out float total;
float global, unused, initialized = 2.0;
struct Large { float many[300]; bool flag; };
float falls_off(out vec2 result) { if (n > 0) return result.x; }
float returns() { if (n > 0) return 1.0; else return 2.0; }
void main() {
    float outer, assigned = returns();
    for (int i = 0; i < n; i++) {
        vec2 inner;
        for (int j = 0; j < n; j++) outer += inner.y += assigned;
        switch (i) {
        case 0:
            int skipped = 1;
        default:
            total += falls_off(inner) + float(skipped);
        }
    }
    do {
        Large large;
        if (large.flag) break;
        total += outer + global + initialized;
    } while (total < 9.0);
}
// ----
#version 450

struct Large {
    float many[300];
    bool flag;
};

uniform int n;
out float total;
float global;
float unused;
float initialized = 2.0;

float returns() {
    if (n > 0) {
        return 1.0;
    } else {
        return 2.0;
    }
}

float falls_off(out vec2 result) {
    result = vec2(0.0);
    if (n > 0) {
        return result.x;
    }
    return 0.0;
}

void main() {
    total = 0.0;
    global = 0.0;
    float outer = 0.0;
    float t1 = returns();
    float assigned = t1;
    for (int i = 0; i < n; i++) {
        vec2 inner = vec2(0.0);
        int skipped = 0;
        for (int j = 0; j < n; j++) {
            float t2 = inner.y + assigned;
            inner.y = t2;
            outer += t2;
        }
        switch (i) {
        case 0:
            skipped = 1;
        default: {
            vec2 t3;
            float t4 = falls_off(t3);
            inner = t3;
            total += t4 + float(skipped);
        }
        }
    }
    Large large;
    do {
        for (int t5 = 0; t5 < 300; t5++) {
            large.many[t5] = 0.0;
        }
        large.flag = false;
        if (large.flag) {
            break;
        }
        total += outer + global + initialized;
    } while (total < 9.0);
}
