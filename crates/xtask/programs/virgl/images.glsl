#version 450
layout(rgba32f, binding = 0) uniform image2D plane;
layout(rgba32i, binding = 1) uniform iimage3D volume;
layout(r32ui, binding = 2) uniform uimage2DArray counts;
layout(rgba32f, binding = 3) uniform imageBuffer row;
layout(rgba32f, binding = 4) uniform image1D lines[2];

#ifdef COMP
layout(local_size_x = 2) in;
void main() {
    int x = int(gl_GlobalInvocationID.x), one = int(gl_NumWorkGroups.y);
    imageStore(plane, ivec2(x, 1), -imageLoad(plane, ivec2(x, 3)));
    imageStore(volume, ivec3(x, 0, 2), ivec4(imageSize(counts), -x));
    imageAtomicAdd(counts, ivec3(1, 1, 2), uint(x));
    imageAtomicCompSwap(counts, ivec3(x, 0, 0), 2u, 9u);
    imageStore(row, x, vec4(imageSize(row), x, 0, 0));
    imageStore(lines[one], x, imageLoad(lines[one - 1], 3 - x));
    memoryBarrierImage();
}
#endif

#ifdef FRAG
out float failed;
void main() {
    failed = 0.0;
    EXPECT(imageLoad(plane, ivec2(2, 1)), vec4(-2, -3, 0, 0));
    EXPECT(imageLoad(volume, ivec3(3, 0, 2)), ivec4(4, 4, 3, -3));
    EXPECT(imageLoad(counts, ivec3(1, 1, 2)).x, 7u);
    EXPECT(uvec2(imageLoad(counts, ivec3(2, 0, 0)).x, imageLoad(counts, ivec3(3, 0, 0)).x), uvec2(9, 3));
    EXPECT(imageLoad(row, 3).xy, vec2(4, 3));
    EXPECT(imageLoad(lines[1], 1), vec4(2, 0, 0, 40));
}
#endif
