// program: a subroutine uniform needs something to choose
// shader: frag
#version 430
subroutine void Action();
subroutine uniform Action action; //~ error: subroutine uniform `action` has no subroutine of its type to choose
void main() {}
// program: recursion that only a choice would bring about, even where `main` does not reach it
// shader: frag
#version 430
subroutine void Action(); //~ error: `Action` may call itself through a subroutine uniform
subroutine uniform Action action;
subroutine(Action) void again() { action(); }
subroutine(Action) void stop() {}
void main() {}
// program: overloads
// shader: frag
#version 430
subroutine void Action();
subroutine(Action) void act() {}
void act(int times) {} //~ error: function `act` overloads a subroutine
void main() {}
// program: indices and locations that are taken
// shader: frag
#version 430
subroutine void Action();
layout(index = 3) subroutine(Action) void first() {}
layout(index = 3) subroutine(Action) void second() {} //~ error: subroutine `second` has the `index` 3, as another has
layout(location = 0) subroutine uniform Action pair[2];
layout(location = 1) subroutine uniform Action single; //~ error: `single` overlaps another in its locations
void main() {}
// program: too many locations
// shader: frag
#version 430
subroutine void Action();
subroutine(Action) void act() {}
layout(location = 512) subroutine uniform Action middle;
subroutine uniform Action many[513]; //~ error: finds no room between the locations that the source gives
void main() {}
// program: the shaders of a stage must agree
// shader: frag
#version 430
subroutine void Action();
subroutine void Other();
subroutine(Action, Other) void act() {}
subroutine uniform Action typed; //~ error: `typed` has another type in another shader of this stage
layout(location = 0) subroutine uniform Action placed; //~ error: `placed` has another `location` in another shader
subroutine uniform Action named; //~ error: `named` is another kind of variable in another shader
void main() {}
// shader: frag
#version 430
subroutine void Action();
subroutine void Other();
subroutine uniform Other typed;
layout(location = 1) subroutine uniform Action placed;
uniform uint named;
