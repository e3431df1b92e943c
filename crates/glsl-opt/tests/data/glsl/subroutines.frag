#version 430
// optimize: yes
// `only` has one choice, so nothing reads its selector. It must stay active all the same, and `idle` need not.
subroutine float Curve(float x);
subroutine float Bias(float x);
layout(index = 2) subroutine(Curve) float square(float x) { return x * x; }
subroutine(Curve, Bias) float lift(float x) { return x + 0.5; }
layout(location = 3) subroutine uniform Curve curves[2];
subroutine uniform Bias only, idle;
uniform int which;
in float level;
out float shade;
void main() { shade = only(curves[which](level)) + square(level); }
// ----
#version 430

uniform int which;
in float level;
out float shade;

subroutine uint Curve();
subroutine uint Bias();
layout(index = 2) subroutine(Curve) uint square() { return 2u; }
subroutine(Curve, Bias) uint lift() { return 0u; }
layout(location = 3) subroutine uniform Curve curves[2];
subroutine uniform Bias only;
subroutine uniform Bias idle;

void main() {
    uint t1 = only();
    float t2 = level * level;
    float x;
    switch (curves[which]()) {
    case 2u:
    default:
        x = t2;
        break;
    case 0u:
        x = level + 0.5;
        break;
    }
    shade = x + 0.5 + t2;
}
