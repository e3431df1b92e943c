#version 100
// api: webgl1
precision mediump float;
const int N = 4;
uniform int n;
uniform vec4 table[8];
void bump(inout int x) { x++; }
int same(int x) { return x; }
void main() {
    vec4 v;
    int k;
    for (int i = 0; i < N * 2; ++i) for (int j = N; j != 0; j -= 2) v += table[i / 2 + j] * v[i > 1 ? 0 : 1];
    for (float x = 0.0; x <= min(1.0, 2.0); x += 0.25) { float N = x; v[int(x)] = N; }
    while (k < 2) k++; //~ error: a loop that is not a `for`
    do k++; while (k < 2); //~ error: a loop that is not a `for`
    for (k = 0; k < 2; k++) {} //~ error: a loop that is not a `for`
    for (int i = n; i < 2; i++) {} //~ error: a loop that is not a `for`
    for (int i = 0, j = 0; i < 2; i++) {} //~ error: a loop that is not a `for`
    for (int i = 0; i < n; i++) {} //~ error: a loop that is not a `for`
    for (int i = 0; 2 > i; i++) {} //~ error: a loop that is not a `for`
    for (int N = 1; N < N; N++) {} //~ error: a loop that is not a `for`
    for (int i = 1; i < 8; i *= 2) {} //~ error: a loop that is not a `for`
    for (int i = 0; i < 2;) {} //~ error: a loop that is not a `for`
    for (int i = 0; i < 2; i++) {
        i = 1; //~ error: writing a loop's counter
        bump(i); //~ error: writing a loop's counter
        v = table[same(i)]; //~ error: an index that is not made of constants and loop counters
    }
    v = table[n]; //~ error: an index that is not made of constants and loop counters
    v[k] = 1.0; //~ error: an index that is not made of constants and loop counters
    gl_FragData[0] = v;
    gl_FragData[1] = v; //~ error: an index into `gl_FragData` other than 0
}
