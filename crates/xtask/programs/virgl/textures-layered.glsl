#version 450
#ifdef FRAG
uniform vec4 counting;
uniform sampler1DArray lines;
uniform sampler2DArray planes;
uniform samplerCube cube;
uniform samplerCubeArray cubes;
uniform sampler2DMS sampled;
uniform sampler2DMSArray sampledPlanes;
out float failed;

void main() {
    failed = 0.0;
    int one = int(counting.y);
    vec2 p = vec2(0.375, 0.625) * counting.y;
    // Texel (1, 2) of face 4, which looks along +z.
    vec3 direction = vec3(-0.25, -0.25, counting.y);
    vec3 moving = vec3(gl_FragCoord.xy / 2.0 - 1.0, 1.0);
    EXPECT(texture(lines, vec2(p.x, 2.0)), vec4(1, 0, 2, 0));
    EXPECT(textureLodOffset(lines, vec2(p.x, one), 1.0, 1), vec4(1, 0, 1, 1));
    EXPECT(texelFetch(lines, ivec2(3, one), 0), vec4(3, 0, 1, 0));
    EXPECT(textureSize(lines, one), ivec2(2, 3));

    EXPECT(texture(planes, vec3(p, 2.0)), vec4(1, 2, 2, 10));
    EXPECT(textureGradOffset(planes, vec3(p, one), vec2(0.5, 0.0), vec2(0.0), ivec2(1, -1)), vec4(1, 0, 1, 11));
    EXPECT(textureGather(planes, vec3(p, 2.0), 2), vec4(2));
    EXPECT(textureSize(planes, 0), ivec3(4, 4, 3));

    EXPECT(texture(cube, direction), vec4(1, 2, 4, 20));
    EXPECT(textureLod(cube, -direction, 2.0), vec4(0, 0, 5, 22));
    EXPECT(textureSize(cube, one), ivec2(2));

    EXPECT(texture(cubes, vec4(direction, one)), vec4(1, 2, 10, 30));
    EXPECT(textureLod(cubes, vec4(direction, one), 1.0), vec4(0, 1, 10, 31));
    EXPECT(texture(cubes, vec4(moving, 0.0), 2.0).zw, vec2(4, 32));
    EXPECT(textureGather(cubes, vec4(direction, one), 2), vec4(10));
    EXPECT(textureSize(cubes, 0), ivec3(4, 4, 2));

    EXPECT(texelFetch(sampled, ivec2(one, 2), 3), vec4(0, 0, 0, 40));
    EXPECT(ivec3(textureSize(sampled), textureSamples(sampled)), ivec3(4));
    EXPECT(texelFetch(sampledPlanes, ivec3(0, one, 2), one), vec4(0, 0, 2, 50));
}
#endif
