#version 450
uniform sampler2D plain;
uniform sampler2DShadow depths;
uniform samplerCubeArrayShadow cubes;
uniform isampler2DMS samples;
layout(binding = 1, r32ui) uniform coherent uimage2D counts;
layout(binding = 0, offset = 4) uniform atomic_uint hits;
in vec4 p;
out vec4 color;

void main() {
    color = textureOffset(plain, p.xy, ivec2(1, -1), 0.5) + textureProjGradOffset(plain, p.xyz, p.xy, p.zw, ivec2(2));
    color += textureGather(plain, p.xy, 2) + textureGatherOffset(depths, p.xy, p.z, ivec2(1));
    color += texture(cubes, p, 0.5) + textureQueryLod(plain, p.xy).x + interpolateAtSample(p, 1);
    color += vec4(texelFetch(samples, textureSize(plain, 0), textureSamples(samples) - 1));
    imageAtomicAdd(counts, imageSize(counts) / 2, atomicCounterIncrement(hits));
}
// ----
#version 450

uniform sampler2D plain;
uniform sampler2DShadow depths;
uniform samplerCubeArrayShadow cubes;
uniform isampler2DMS samples;
layout(r32ui, binding = 1) coherent uniform uimage2D counts;
layout(binding = 0, offset = 4) uniform atomic_uint hits;
in vec4 p;
out vec4 color;

void main() {
    vec4 t1 = textureOffset(plain, p.xy, ivec2(1, -1), 0.5);
    color = t1 + textureProjGradOffset(plain, p.xyz, p.xy, p.zw, ivec2(2));
    vec4 t2 = textureGather(plain, p.xy, 2);
    color += t2 + textureGatherOffset(depths, p.xy, p.z, ivec2(1));
    float t3 = texture(cubes, p, 0.5);
    float t4 = t3 + textureQueryLod(plain, p.xy).x;
    vec4 t5 = interpolateAtSample(p, 1);
    color += t4 + t5;
    ivec2 t6 = textureSize(plain, 0);
    color += vec4(texelFetch(samples, t6, textureSamples(samples) - 1));
    ivec2 t7 = imageSize(counts) / 2;
    uint t8 = atomicCounterIncrement(hits);
    uint t9 = imageAtomicAdd(counts, t7, t8);
}
