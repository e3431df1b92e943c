#version 450
uniform int n;
out vec4 color;
struct Light { vec3 tint; float range; };
float set_by_call, set_by_main, initialized = float(n);

void fill(out float x) { x = set_by_call = set_by_main; }
float range(Light light) { return light.range; }

void main() {
    set_by_main = initialized;
    float argument, arms, guarded, cases, counted, once, forever;
    fill(argument);
    if (n > 0) arms = 1.0; else arms = 2.0;
    if (n > 1) guarded = 1.0; else discard;
    switch (n) {
    case 0: cases = 1.0; break;
    case 1: return;
    default: cases = 2.0;
    }
    for (int i = 0; i < 4; i++) counted = float(i);
    do once = 1.0; while (n > 9);
    while (true) {
        if (n > 2) { forever = 1.0; break; }
    }
    color = vec4(argument + arms + guarded + cases + counted + once + forever + set_by_call);

    vec4 lanes;
    lanes.xy = vec2(1);
    color.xy += lanes.yx;
    lanes.zw = lanes.xy;
    color += lanes;

    Light light;
    light.range = 1.0;
    float table[100], dead;
    for (int i = 0; i < 100; i++) table[i] = range(light);
    color.a += table[n] + table[99];
    if (false) color.a = dead;
}
