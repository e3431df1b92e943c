#version 450
#ifdef FRAG
// All are 2D: llvmpipe 22.3 crashes when it indexes samplers in a shader that has a cube map too.
struct Material { sampler2D maps[2]; float gloss; sampler2D detail; };
uniform vec4 counting;
uniform sampler2D planes[3];
uniform Material materials[2];
out float failed;

float number(sampler2D map) { return texture(map, vec2(0.5)).w / 10.0; }

void main() {
    failed = 0.0;
    int one = int(counting.y);
    EXPECT(vec2(number(planes[one + 1]), number(planes[0])), vec2(2, 0));
    // The samplers of an array of structs lie member by member.
    EXPECT(number(materials[one].maps[one - 1]), 5.0);
    EXPECT(number(materials[0].maps[one]), 4.0);
    EXPECT(number(materials[one].detail), 8.0);
}
#endif
