#version 450
#ifdef FRAG
uniform vec4 counting;
uniform sampler1D line;
uniform sampler2D plane;
uniform sampler3D volume;
uniform sampler2DRect rectangle;
uniform samplerBuffer row;
uniform isampler2D signedPlane;
uniform usampler3D unsignedVolume;
out float failed;

void main() {
    failed = 0.0;
    int one = int(counting.y);
    // The middle of texel (1, 2, 3), and a coordinate that moves one texel for each pixel.
    vec3 p = vec3(0.375, 0.625, 0.875) * counting.y;
    vec2 moving = gl_FragCoord.xy / 4.0;
    EXPECT(texture(line, p.x), vec4(1, 0, 0, 0));
    EXPECT(textureProj(line, vec2(2.0 * p.y, 2.0)), vec4(2, 0, 0, 0));
    EXPECT(textureLod(line, p.z, 1.0), vec4(1, 0, 0, 1));
    EXPECT(texelFetchOffset(line, one, 0, 2), vec4(3, 0, 0, 0));
    EXPECT(ivec2(textureSize(line, one), textureQueryLevels(line)), ivec2(2, 3));

    EXPECT(textureOffset(plane, p.xy, ivec2(1, -2)), vec4(2, 0, 0, 10));
    EXPECT(texture(plane, moving, 1.0).w, 11.0);
    EXPECT(textureProj(plane, vec4(moving * 2.0, 9.0, 2.0), 2.0).w, 12.0);
    EXPECT(textureProjLodOffset(plane, vec3(p.xy * 2.0, 2.0), 1.0, ivec2(1, 0)), vec4(1, 1, 0, 11));
    EXPECT(textureGrad(plane, p.xy, vec2(0.5, 0.0), vec2(0.0, 0.5)), vec4(0, 1, 0, 11));
    EXPECT(round(textureQueryLod(plane, moving * 2.0)), vec2(1));
    EXPECT(textureGather(plane, vec2(0.5) * counting.y), vec4(1, 2, 2, 1));
    EXPECT(textureGatherOffset(plane, vec2(0.5), ivec2(0, one), 1), vec4(3, 3, 2, 2));
    EXPECT(textureGatherOffsets(plane, vec2(0.5), ivec2[](ivec2(-1, 0), ivec2(2, 0), ivec2(0), ivec2(1))), vec4(0, 3, 1, 2));

    EXPECT(texture(volume, p), vec4(1, 2, 3, 20));
    EXPECT(textureProjOffset(volume, vec4(p * 4.0, 4.0), ivec3(1, 1, -1)), vec4(2, 3, 2, 20));
    EXPECT(textureGrad(volume, p, vec3(0, 0, 0.5), vec3(0)), vec4(0, 1, 1, 21));
    EXPECT(texelFetch(volume, ivec3(one, 0, one), one), vec4(1, 0, 1, 21));
    EXPECT(textureSize(volume, 0).zx, ivec2(4));

    EXPECT(texture(rectangle, p.xy * 4.0), vec4(1, 2, 0, 30));
    EXPECT(textureProj(rectangle, vec3(p.zy * 8.0, 2.0)), vec4(3, 2, 0, 30));
    EXPECT(texelFetch(rectangle, ivec2(3, one)), vec4(3, 1, 0, 30));
    EXPECT(textureSize(rectangle), ivec2(4));

    EXPECT(texelFetch(row, one + 1), vec4(2, 0, 0, 40));
    EXPECT(textureSize(row), 4);
    EXPECT(texture(signedPlane, p.xy) - 2, ivec4(-1, 0, -2, 48));
    EXPECT(texelFetch(unsignedVolume, ivec3(one, 2, 3), 0), uvec4(1, 2, 3, 60));
}
#endif
