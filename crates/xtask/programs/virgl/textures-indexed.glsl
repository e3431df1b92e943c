#version 450
#ifdef FRAG
struct Material { sampler2D maps[2]; float gloss; samplerCube sky; };
uniform vec4 counting;
uniform sampler2D planes[3];
uniform Material materials[2];
out float failed;

float number(sampler2D map) { return texture(map, vec2(0.5)).w / 10.0; }

void main() {
    failed = 0.0;
    int one = int(counting.y);
    // All lookups come first: llvmpipe 22.3 crashes on this shader, with or without TGSI, if branches part them.
    vec4 flats = vec4(number(planes[one + 1]), number(planes[0]), number(materials[one].maps[one - 1]), number(materials[0].maps[one]));
    float sky = texture(materials[one].sky, vec3(1, 0, 0)).w;
    EXPECT(flats.xy, vec2(2, 0));
    // The samplers of an array of structs lie member by member.
    EXPECT(vec3(flats.zw, sky), vec3(5, 4, 80));
}
#endif
