int counter = 1;
int next() { return counter++; }
int pack(int a, int b, int c) { return a * 100 + b * 10 + c; }
void swap(inout int a, inout int b) { int t = a; a = b; b = t; }
void bump(out int a, inout int index) { index++; a = 7; }
int peek(inout int a, int b) { return a * 10 + b; }

void main() {
    CHECK(counter + next() * 10 == 11);
    CHECK(pack(counter, next(), counter) == 223);
    CHECK(ivec3(counter, next(), counter) == ivec3(3, 3, 4));

    int i = 0, a[3] = int[](0, 0, 0);
    a[i] = ++i + 4;
    CHECK(a == int[](5, 0, 0));
    a[i++] += 2;
    CHECK(i == 2 && a == int[](5, 2, 0));
    i = 0;
    bump(a[i], i);
    CHECK(i == 1 && a == int[](7, 2, 0));
    swap(a[0], a[i]);
    CHECK(a == int[](2, 7, 0));
    CHECK(peek(i, i = 5) == 15);
    CHECK(i == 1);
    CHECK((i = 3) + (i = 4) == 7);
    CHECK(i++ * 10 + i-- == 45 && i == 4);

    float whole = 2.5, part = modf(whole, whole);
    CHECK(part == 0.5 && whole == 2.0);
}
