int calls = 0;
bool count(bool result) { calls++; return result; }

void main() {
    CHECK(!(count(false) && count(true)) && calls == 1);
    CHECK((count(true) || count(true)) && calls == 2);
    CHECK((count(true) ? 1 : ++calls) == 1 && calls == 3);
    CHECK(calls + int(calls > 0 && count(true)) == 4);

    int i = 3, a[3] = int[](1, 2, 3);
    CHECK(!(i < 3 && a[i] > 0));
    CHECK((i == 3 ? 0 : 6 / (i - 3)) == 0);

    int rounds = 0;
    for (i = 0; count(i < 3); i++) {
        if (i == 1) continue;
        rounds++;
    }
    do { if (rounds++ == 2) continue; } while (count(rounds < 4));
    while (bool more = rounds < 6) rounds += int(more);
    CHECK(rounds == 6 && calls == 10);

    switch (rounds) {
    case 6: rounds = 1;
    default: rounds += 10; break;
    case 7: rounds = 0;
    }
    CHECK(rounds == 11);
}
