const uint MASKS[] = { 1, 2u, -3 };
const float WEIGHTS[4] = float[](1, -2.5, 3u, -0.0);
const vec2 CORNERS[] = { vec2(1), vec2(-1, 2.5) };
const vec2 CONVERTED[] = { ivec2(1.5), vec2(0, 1 + 1) };

void main() {
    int at = 0;
    CHECK(MASKS.length() == 3 && MASKS[at] == 1u && MASKS[at + 2] == 0xFFFFFFFDu);
    CHECK(WEIGHTS[at] == 1.0 && WEIGHTS[at + 1] == 0.5 - 3.0 && WEIGHTS[at + 2] == 3.0);
    CHECK(floatBitsToUint(WEIGHTS[at + 3]) == 0x80000000u);
    CHECK(CORNERS[at].y == 1.0 && CORNERS[at + 1].x + 1.0 == 0.0 && CORNERS[at + 1].y == 2.5);
    CHECK(CONVERTED[at].y == 1.0 && CONVERTED[at + 1].y == 2.0);
    CHECK(ivec2(2.7, -2.7).x == 2 && ivec2(2.7, -2.7).y + 2 == 0 && bvec2(0, 2).y && !bvec2(-0.0).y);

    uint all_ones = 0xFFFFFFFF;
    CHECK(all_ones > 1 && all_ones / 2 == 0x7FFFFFFFu && all_ones >> 31 == 1u);
}
