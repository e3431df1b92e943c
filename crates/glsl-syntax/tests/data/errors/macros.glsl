#define A 1
#define A 1
#define A 2 //~ `A` is defined again, differently
#define GL_mine //~ names of macros that start with `GL_` are reserved
#undef __LINE__ //~ `__LINE__` cannot be defined or undefined
#define B(a, a) //~ the macro has two parameters named `a`
#define C(a b) //~ expected `,` or `)`, found `b`
#define D(a) #a //~ GLSL has no `#` operator
#define E ## a //~ `##` needs a token on each side

#define F(a, b) a
int F(c); //~ the macro `F` takes 2 arguments, not 1

#define F(a) a
int F(c; //~ this call of `F` has no `)`

#define F(a) a ## +
int F(c); //~ `##` gives `c+`, which is not one token
