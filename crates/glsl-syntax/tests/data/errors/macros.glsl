#define A 1
#define A 1
#define A 2 //~ error: `A` is defined again, differently
#define GL_mine //~ error: names of macros that start with `GL_` are reserved
#define __LINE__ 1 //~ error: the name `__LINE__` is reserved
#define B(a, a) //~ error: the macro has two parameters named `a`
#define C(a b) //~ error: expected `,` or `)`, found `b`
#define D(a) #a //~ error: GLSL has no `#` operator
#define E ## a //~ error: `##` needs a token on each side

#define F(a, b) a
int F(c); //~ error: the macro `F` takes 2 arguments, not 1

#define F(a) a
int F(c; //~ error: this call of `F` has no `)`

#define F(a) a ## +
int F(c); //~ error: `##` gives `c+`, which is not one token
