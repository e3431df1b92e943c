#version 450
uniform sampler2D left, right;
uniform vec3 direction;
in vec4 given;
const float limit = 1.0;

float half_of(const float x) {
    x /= 2.0; //~ error: a constant cannot be written
    return x;
}

void main() {
    vec2 v; mat3 m; int i; bool b; float list[3];
    v + direction; //~ error: `+` cannot be applied to `vec2` and `vec3`
    m * v; //~ error: `*` cannot be applied to `mat3` and `vec2`
    v < v; //~ error: `<` cannot be applied
    v % v; //~ error: `%` cannot be applied
    i << ivec2(1); //~ error: `<<` cannot be applied
    i ^^ i; //~ error: `^^` cannot be applied
    !i; //~ error: `!` cannot be applied to `int`
    b++; //~ error: `++` cannot be applied to `bool`
    b && i; //~ error: expected a `bool`, found `int`
    b ? v : i; //~ error: differ in type
    b ? left : right; //~ error: `sampler2D` cannot be a result
    left == right; //~ error: cannot be compared
    i = 1.5; //~ error: expected `int`, found `float`
    i *= v; //~ error: expected `int`, found `vec2`

    direction.x = 1.0; //~ error: a uniform cannot be written
    given = vec4(0); //~ error: an input cannot be written
    limit = 2.0; //~ error: a constant cannot be written
    v.xx = v; //~ error: repeats a component
    +i = 1; //~ error: only a variable
    vec2(v).x = 1.0; //~ error: only a variable
    (i = 1) = 2; //~ error: only a variable

    v.z; //~ error: has no components `z`
    v.xg; //~ error: has no components `xg`
    v.xxxxx; //~ error: has no components
    list[3]; //~ error: index 3 is out of range
    list[-1]; //~ error: index -1 is out of range
    list[1.0]; //~ error: must be an integer
    i[0]; //~ error: cannot be indexed
    i.length(); //~ error: has no `length()`
}
