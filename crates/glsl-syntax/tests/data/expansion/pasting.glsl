#define join(a, b) a ## b
#define join3(a, b, c) x a##b##c y
#define expanded(a, b) join(a, b)
#define ONE 1
#define vec2x replaced
1: join(vec, 4) join(ONE, ONE) expanded(v, ONE) join(1, .5) join(<, <=)
2: join(a b, c d) join(, e) join(f, ) join(,)
3: join3(, , g) join3(h, , i) join3(, , )
4: join(vec2, x)
// ----
1: vec4 ONEONE v1 1.5 <<=
2: a bc d e f
3: x g y x hi y x y
4: replaced
