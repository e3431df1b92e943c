#version 450
// No index here is dynamic, whatever the optimizer makes of it.
layout(local_size_x = 1) in;
layout(constant_id = 0) const int LAYER = 1;
layout(constant_id = 1) const uint BANK = 0u;
layout(constant_id = 2) const bool FLIPPED = false;
const int NEXT = LAYER + 1;
layout(binding = 0) uniform sampler2D layers[4];
layout(binding = 1, r32ui) uniform uimage2D counts[4];
layout(binding = 2) uniform samplerBuffer tables[4];
layout(binding = 3) uniform Bank { vec4 gain; } banks[4];
layout(binding = 4) buffer Target { vec4 sum; } targets[4];
void main() {
    vec4 sum = textureLod(layers[NEXT], vec2(0.5), 0.0) + textureLod(layers[LAYER < 3 ? LAYER : 3], vec2(0.5), 0.0);
    sum += texelFetch(tables[int(BANK) * 2 + 1], 0) * banks[BANK].gain + banks[FLIPPED ? 1 : 0].gain;
    sum += banks[(LAYER > 0 ? LAYER : -LAYER) % 4].gain + banks[BANK / 2u].gain + banks[int(FLIPPED)].gain;
    sum += banks[ivec2(LAYER, 2).x].gain + banks[LAYER > 0 ? LAYER : 0].gain + banks[BANK > 2u ? 2u : BANK].gain;
    targets[LAYER + 1].sum = sum;
    imageAtomicAdd(counts[LAYER + 1], ivec2(0), 1u);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability SampledBuffer
; Version: 1.6
OpCapability Shader
OpCapability SampledBuffer
