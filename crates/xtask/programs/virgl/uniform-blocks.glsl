#version 450
#ifdef FRAG
struct Light { vec3 color; float range; vec2 cone; };
uniform vec4 counting;
layout(std140) uniform Scene {
    float first;
    vec2 pair;
    vec3 triple;
    float tucked;
    float weights[3];
    mat3 columns;
    layout(row_major) mat2x3 rows;
    Light lights[2];
    int whole;
    bool on;
    dvec3 wide;
    layout(offset = 400) vec4 placed;
};
layout(std140) uniform Part { vec4 tint; mat2 turn; } parts[3];
out float failed;

double words(float low) { return packDouble2x32(floatBitsToUint(vec2(low, low + 1.0))); }

void main() {
    failed = 0.0;
    int one = int(counting.y), two = int(counting.z);
    EXPECT(vec4(first, pair, tucked), vec4(1000, 1002, 1003, 1007));
    EXPECT(triple[two], 1006.0);
    EXPECT(vec2(weights[1], weights[two]), vec2(1012, 1016));
    EXPECT(columns[one], vec3(1024, 1025, 1026));
    EXPECT(columns * vec3(0, 0, one), vec3(1028, 1029, 1030));
    EXPECT(rows, mat2x3(1032, 1036, 1040, 1033, 1037, 1041));
    EXPECT(rows[one], vec3(1033, 1037, 1041));
    EXPECT(rows[one][two], 1041.0);
    EXPECT(lights[one], Light(vec3(1052, 1053, 1054), 1055.0, vec2(1056, 1057)));
    EXPECT(whole, floatBitsToInt(1060.0));
    EXPECT(int(on), 1);
    EXPECT(wide, dvec3(words(1064.0), words(1066.0), words(1068.0)));
    EXPECT(wide[two], words(1068.0));
    EXPECT(placed.w, 1103.0);
    EXPECT(parts[1].tint, vec4(3000, 3001, 3002, 3003));
    EXPECT(parts[two].turn[one], vec2(4008, 4009));
    EXPECT(weights[one] + weights[two] * columns[one - 1].x, 1012.0 + 1016.0 * 1020.0);
}
#endif
