#version 430
subroutine float Curve(float x);
subroutine void Action(inout int x);
subroutine void Defined() {} //~ error: a subroutine type has no body
subroutine float Curve(int x); //~ error: `Curve` is already declared
float Curve(vec2 x); //~ error: `Curve` is already declared
layout(index = 0) subroutine void Placed(); //~ error: `index` cannot qualify a subroutine type

subroutine(Curve) float square(float x) { return x * x; }
subroutine(Curve) float early(float x); //~ error: goes on a definition, not on a prototype
subroutine(Curve) int whole(float x) { return 1; } //~ error: `whole` differs from `Curve` in its result or parameters
subroutine(Action) void copied(int x) {} //~ error: `copied` differs from `Action`
subroutine(square) float odd(float x) { return x; } //~ error: `square` is not a subroutine type
subroutine(Missing) float lost(float x) { return x; } //~ error: `Missing`
subroutine(Curve) subroutine(Curve) float twice(float x) { return x; } //~ error: repeats an earlier qualifier
layout(index = 256) subroutine(Curve) float far(float x) { return x; } //~ error: `index` reaches 256, and the most is 255
layout(location = 0) subroutine(Curve) float located(float x) { return x; } //~ error: `location` cannot qualify a subroutine

subroutine uniform Curve curve, curves[2];
subroutine uniform Action action;
subroutine uniform Curve open[]; //~ error: this array needs a size
subroutine uniform Curve set = square; //~ error: cannot have an initializer
subroutine uniform float number; //~ error: needs a subroutine type
layout(location = 1023) subroutine uniform Curve last[2]; //~ error: `location` reaches 1024, and the most is 1023
layout(index = 0) subroutine uniform Curve indexed; //~ error: `index` cannot qualify a subroutine uniform
subroutine(Curve) uniform Curve listed; //~ error: `subroutine(...)` cannot qualify a subroutine uniform
subroutine float plain; //~ error: `subroutine` cannot qualify a global variable
uniform Curve ordinary; //~ error: `Curve` is not a type
uniform Block { subroutine float member; }; //~ error: `subroutine` cannot qualify a member of a uniform block

void main() {
    subroutine uniform Curve local; //~ error: must be declared outside functions
    float x = square(1.0) + curve(1) + curves[curves.length() - 1](2.0);
    x = Curve(x); //~ error: `Curve` is not a function here
    x = curve(x, x); //~ error: `curve` takes `(float)`, not `(float, float)`
    x = curves(x); //~ error: only an element of `curves` can be called
    x = curves[2](x); //~ error: index 2 is out of range
    x = curves[](x); //~ error: an index of `curves` is missing
    x = curve[0](x); //~ error: `curve` has too many indices
    x = curve.length(); //~ error: this subroutine uniform is no array
    x = curve; //~ error: is a subroutine uniform, which can only be called
    curves[0] = 1u; //~ error: is a subroutine uniform, which can only be called
    action(1); //~ error: a constant cannot be written
}
