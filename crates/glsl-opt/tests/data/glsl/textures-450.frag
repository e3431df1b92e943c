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
    color = textureOffset(plain, p.xy, ivec2(1, -1), 0.5) + textureProjGradOffset(plain, p.xyz, p.xy, p.zw, ivec2(2));
    vec4 t1 = textureGather(plain, p.xy, 2);
    color += t1 + textureGatherOffset(depths, p.xy, p.z, ivec2(1));
    float t2 = texture(cubes, p, 0.5) + textureQueryLod(plain, p.xy).x;
    vec4 t3 = interpolateAtSample(p, 1);
    color += t2 + t3;
    color += vec4(texelFetch(samples, textureSize(plain, 0), textureSamples(samples) - 1));
    ivec2 t4 = imageSize(counts) / 2;
    uint t5 = atomicCounterIncrement(hits);
    uint t6 = imageAtomicAdd(counts, t4, t5);
}
