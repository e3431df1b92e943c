struct Item { mat2 turn; float weights[20]; };
int which(float x) { return 1; }
int which(double x) { return 2; }
void give(out int x) { x = 3; }

void main() {
    vec4 v = vec4(1, 2, 3, 4);
    mat2 m = mat2(v);
    CHECK(m[1] == vec2(3, 4) && vec3(m) == v.xyz && float(m) == 1.0);
    CHECK(mat2x3(v, v.wz) == mat2x3(1, 2, 3, 4, 4, 3));
    CHECK(mat3(m) == mat3(1, 2, 0, 3, 4, 0, 0, 0, 1) && mat2(mat3(v.y)) == mat2(2, 0, 0, 2));
    CHECK(ivec3(true, v.wzyx) == ivec3(1, 4, 3));

    v.wx = vec2(5, 6);
    CHECK(v == vec4(6, 2, 3, 5));
    int lane = 1;
    v.wz[lane] = 9.0;
    v.yx.y -= 1.0;
    CHECK(v == vec4(5, 2, 9, 5));
    v.xy *= m;
    CHECK(v.xy == vec2(9, 23));

    Item first;
    first.turn = m;
    for (int i = 0; i < first.weights.length(); i++) first.weights[i] = i;
    Item second = first;
    CHECK(first == second && !(first != second));
    second.weights[19] = 0.0;
    CHECK(first != second && !(first == second));
    CHECK(vec2[](vec2(0.0), vec2(1)) == vec2[](vec2(-0.0), vec2(1)));

    CHECK(which(1) == 1 && which(1.0lf) == 2);
    give(v.z);
    CHECK(v.z == 3.0);

    float implicit[];
    int length = implicit.length();
    implicit[4] = 0.0;
    CHECK(length == 5);
}
