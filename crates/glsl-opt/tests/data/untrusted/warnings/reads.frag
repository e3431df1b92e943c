#version 450
uniform int n;
out vec4 color;
out float extra;
struct Light { vec3 tint; float range; };
float never, late;

void result(out float x) { x += 1.0; } //~ warning: `x` may be read before it is written
float global() { return never; } //~ warning: `never`

void main() {
    float sum;
    for (int i = 0; i < n; i++) sum += 1.0; //~ warning: `sum`
    color.a *= sum; //~ warning: `color`
    extra = late; //~ warning: `late`
    late = 1.0;

    float one_arm;
    if (n > 0) one_arm = 1.0;
    extra += one_arm; //~ warning: `one_arm`

    float no_round;
    for (int i = 0; i < n; i++) no_round = 1.0;
    extra += no_round; //~ warning: `no_round`

    float left_early;
    for (int i = 0; i < 4; i++) {
        if (n == i) break;
        left_early = 1.0;
    }
    extra += left_early; //~ warning: `left_early`

    float no_default;
    switch (n) {
    case 0:
        no_default = 1.0;
        float skipped = 1.0;
    case 1:
        no_default = skipped; //~ warning: `skipped`
    }
    extra += no_default; //~ warning: `no_default`

    vec4 lanes;
    lanes.rgb = vec3(1);
    color = lanes; //~ warning: `lanes`

    Light light;
    light.range = 1.0;
    color.rgb = light.tint; //~ warning: `light`

    float table[4];
    int index;
    extra += table[n]; //~ warning: `table`
    table[index] = 1.0; //~ warning: `index`
}
