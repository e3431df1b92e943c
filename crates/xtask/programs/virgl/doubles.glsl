#version 450
#ifdef FRAG
uniform vec4 counting;
out float failed;

void main() {
    failed = 0.0;
    dvec3 v = dvec3(counting.yzw);
    int one = int(counting.y);
    EXPECT(v - 0.25lf * v.zxy, dvec3(0.25, 1.75, 2.5));
    EXPECT(sqrt(v.xy * dvec2(16, 0)), dvec2(4, 0));
    EXPECT(dvec4(floor(-v.z / 2.0), ceil(v.z / 2.0), roundEven(v.y + 0.5), trunc(-v.z / 2.0)), dvec4(-2, 2, 2, -1));
    EXPECT(ivec2(mix(v.xy, -v.zz, lessThan(v.xy, dvec2(1.5)))), ivec2(-3, 2));
    EXPECT(ldexp(v.z, one - 1001), 3.0lf * ldexp(1.0lf, -1000));
    int exponent;
    EXPECT(frexp(v.z * 1024.0, exponent), 0.75lf);
    EXPECT(exponent, 12);
    v[one + 1] = 0.1lf;
    EXPECT(unpackDouble2x32(v.z), uvec2(0x9999999Au, 0x3FB99999u));
    EXPECT(isinf(v.x / (v.y - 2.0)), true);
}
#endif
