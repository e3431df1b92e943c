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
