#define self self + 1
#define ping pong
#define pong ping
#define twice(x) x x
#define apply(f, x) f(x)
#define later twice
#define none()
#define spaced (x) x
#define left(a) a * right
#define right(a) left(a)
#define minus -
1: self, ping, twice(self)
2: twice(twice(a)), apply(twice, (b, c))
3: later(d) twice; none() spaced(e)
4: left(2)(9)
5: twice(f
    g) twice()
6: minus-h
// ----
1: self + 1, ping, self + 1 self + 1
2: a a a a, (b, c) (b, c)
3: d d twice; (x) x(e)
4: 2 * 9 * right
5: f
g f g
6: - -h
