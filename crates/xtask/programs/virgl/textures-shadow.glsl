#version 450
#ifdef FRAG
uniform vec4 counting;
uniform sampler1DShadow line;
uniform sampler2DShadow plane;
uniform sampler2DRectShadow rectangle;
uniform sampler1DArrayShadow lines;
uniform sampler2DArrayShadow planes;
uniform samplerCubeShadow cube;
uniform samplerCubeArrayShadow cubes;
out float failed;

// A reference just under `depth` passes, and one just over it does not.
#define HOLDS(lookup, depth) { float r = (depth - 0.5) / 1024.0; EXPECT(lookup, 1.0); r += 1.0 / 1024.0; EXPECT(lookup, 0.0); }

void main() {
    failed = 0.0;
    vec2 p = vec2(0.375, 0.625) * counting.y;
    vec3 direction = vec3(-0.25, -0.25, counting.y);
    HOLDS(texture(line, vec3(p.y, 7.0, r)), 2.0)
    HOLDS(textureProj(line, vec4(p.y, 7.0, r, 1.0) * 2.0), 2.0)
    HOLDS(texture(plane, vec3(p, r)), 9.0)
    HOLDS(textureProjOffset(plane, vec4(p, r, 1.0) * 2.0, ivec2(1, 0)), 10.0)
    HOLDS(textureProjLod(plane, vec4(p, r, 1.0) * 2.0, 1.0), 260.0)
    HOLDS(textureGrad(plane, vec3(p, r), vec2(1.0, 0.0), vec2(0.0)), 512.0)
    HOLDS(textureGather(plane, vec2(0.5), r).y, 10.0)
    HOLDS(texture(rectangle, vec3(p * 4.0, r)), 9.0)
    HOLDS(texture(lines, vec3(p.x, 2.0, r)), 33.0)
    HOLDS(texture(planes, vec4(p, 1.0, r)), 25.0)
    HOLDS(textureGatherOffset(planes, vec3(0.5, 0.5, 2.0), r, ivec2(1, 0)).w, 38.0)
    HOLDS(texture(cube, vec4(direction, r)), 73.0)
    HOLDS(texture(cube, vec4(gl_FragCoord.xy / 2.0 - 1.0, 1.0, r), 2.0), 576.0)
    HOLDS(texture(cubes, vec4(direction, 1.0), r), 169.0)
    HOLDS(textureGather(cubes, vec4(0.0, 0.0, 1.0, 1.0), r).x, 169.0)
}
#endif
