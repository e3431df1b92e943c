// A block that may be skipped, an array of blocks, an index and a guarded division all stay.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Always { vec4 tint, weights[4]; int count, total; };
layout(binding = 1) uniform Sometimes { vec4 glow; };
layout(binding = 2) uniform Several { vec4 shade; } several[2];
layout(binding = 3) uniform Late { vec4 fog; };
void main() {
    color = point * sin(tint) + cos(several[1].shade) + tan(weights[count]);
    if (point.x > 0.0) color *= exp(glow) + log(tint);
    if (count != 0) color.x += float(total / count);
    if (point.y > 0.0) discard;
    color += sqrt(fog);
}
// ----
// reads bytes 0 to 16 of `Always`: Uniform, set 0, binding 0
// writes bytes 0 to 32 of `PreshaderResults_frag`: Uniform, set 0, binding 9
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Always {
    vec4 tint;
    vec4 weights[4];
    int count;
    int total;
};

layout(std140, binding = 1) uniform Sometimes {
    vec4 glow;
};

layout(std140, binding = 2) uniform Several {
    vec4 shade;
} several[2];

layout(std140, binding = 3) uniform Late {
    vec4 fog;
};

layout(std140, set = 0, binding = 9) uniform PreshaderResults_frag {
    layout(offset = 0) uvec4 preshaded_frag[2];
};

void main() {
    vec4 t1 = cos(several[1].shade) + tan(weights[count]) + point * uintBitsToFloat(preshaded_frag[0]);
    if (point.x > 0.0) {
        t1 *= exp(glow) + uintBitsToFloat(preshaded_frag[1]);
    }
    if (count != 0) {
        t1.x += float(total / count);
    }
    if (point.y > 0.0) {
        discard;
    }
    color = t1 + sqrt(fog);
}
