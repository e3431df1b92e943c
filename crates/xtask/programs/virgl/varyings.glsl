#version 450
#ifdef VERT
uniform vec4 counting;
layout(location = 0) out vec2 screen;
layout(location = 0, component = 2) out vec2 beside;
layout(location = 1) flat out ivec2 table[3];
layout(location = 4) flat out dvec3 wide;
out float gl_ClipDistance[2];
out float gl_CullDistance[1];
void main() {
    int one = int(counting.y);
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    screen = gl_Position.xy * 2.0 + 2.0;
    beside = counting.zw;
    for (int i = 0; i < 3 * one; i++) table[i] = ivec2(i, -i);
    wide = dvec3(counting.yzw) / 3.0lf;
    gl_ClipDistance[one - 1] = 2.0;
    gl_ClipDistance[one] = 4.0;
    gl_CullDistance[0] = 8.0;
}
#endif

#ifdef FRAG
uniform vec4 counting;
layout(location = 0) in vec2 screen;
layout(location = 0, component = 2) in vec2 beside;
layout(location = 1) flat in ivec2 table[3];
layout(location = 4) flat in dvec3 wide;
in float gl_ClipDistance[2];
in float gl_CullDistance[1];
out float failed;

vec2 quarters(vec2 value) { return round(value * 4.0) / 4.0; }

void main() {
    failed = 0.0;
    int one = int(counting.y);
    EXPECT(quarters(screen), gl_FragCoord.xy);
    EXPECT(quarters(abs(-beside)), vec2(2, 3));
    EXPECT(table[one + 1], ivec2(2, -2));
    EXPECT(wide, dvec3(1, 2, 3) / 3.0lf);
    EXPECT(quarters(vec2(gl_ClipDistance[one], gl_CullDistance[0])), vec2(4, 8));
    EXPECT(quarters(interpolateAtCentroid(screen)), gl_FragCoord.xy);
    EXPECT(quarters(interpolateAtOffset(screen, vec2(0.25, 0.0))).x, gl_FragCoord.x + 0.25);
    EXPECT(quarters(interpolateAtSample(beside, one - 1)), vec2(2, 3));
    EXPECT(quarters(vec2(dFdxFine(screen.x), fwidth(screen.y))), vec2(1));
    EXPECT(bvec2(gl_HelperInvocation, gl_SampleID != 0), bvec2(false));
    gl_FragDepth = 0.25;
    gl_SampleMask[0] = gl_SampleMaskIn[0];
}
#endif
