#version 450
uniform sampler2D map;
uniform samplerCube sky;
layout(rgba8) readonly uniform image2D source;
layout(std430) buffer Counts { uvec2 counts; };
flat in ivec2 shift;
in vec4 tint;
void main() {
    textureOffset(map, vec2(0), shift); //~ error: must be a constant expression
    textureOffset(map, vec2(0), ivec2(0, 32)); //~ error: must be from -32 to 31
    textureOffset(sky, vec3(0), ivec3(0)); //~ error: no overload of `textureOffset`
    textureGatherOffset(map, vec2(0), shift);
    textureGather(map, vec2(0), 4); //~ error: must be from 0 to 3
    imageStore(source, shift, imageLoad(source, shift)); //~ error: is `readonly`
    uint local = atomicAdd(counts.y, 1u);
    atomicAdd(local, 1u); //~ error: must be in a buffer or in shared memory
    vec2 copy = interpolateAtCentroid(tint.zx);
    interpolateAtCentroid(copy); //~ error: must be an input
}
