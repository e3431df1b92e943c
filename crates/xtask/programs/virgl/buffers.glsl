#version 450
struct Item { vec3 position; bool alive; dvec2 mass; };
layout(std430, binding = 0) coherent buffer Store {
    uvec2 pair;
    uint words[6];
    layout(row_major) mat2x3 rows;
    dvec3 wide;
    Item items[];
};
layout(std430, binding = 1) buffer Spare { uvec4 lanes; } spares[2];

#ifdef COMP
layout(local_size_x = 1) in;
void main() {
    int one = int(gl_NumWorkGroups.y);
    if (gl_WorkGroupID.x != 0u) return;
    pair = pair.yx + uint(items.length());
    words[0] = atomicExchange(words[one], 70u) + atomicCompSwap(words[2], 4u, 80u);
    atomicOr(words[3], 8u);
    atomicAnd(words[4], 3u);
    atomicXor(words[5], 1u);
    rows = mat2x3(1, 2, 3, 4, 5, 6);
    rows[one][one] = 50.0;
    wide = dvec3(0.1lf, 0.2lf, 0.3lf);
    items[one] = Item(vec3(1, 2, 3), one > 0, dvec2(4, 5));
    items[2] = items[one];
    items[2].position.zx = vec2(7, 8);
    spares[one].lanes[one + 1] = 90u;
}
#endif

#ifdef FRAG
uniform vec4 counting;
out float failed;
void main() {
    failed = 0.0;
    int one = int(counting.y);
    EXPECT(pair, uvec2(30, 29));
    EXPECT(words, uint[](7u, 70u, 80u, 13u, 2u, 6u));
    EXPECT(rows, mat2x3(1, 2, 3, 4, 50, 6));
    EXPECT(wide.zy, dvec2(0.3lf, 0.2lf));
    EXPECT(items[one + 1], Item(vec3(8, 2, 7), true, dvec2(4, 5)));
    EXPECT(uvec2(spares[0].lanes.z, spares[one].lanes.z), uvec2(2, 90));
}
#endif
