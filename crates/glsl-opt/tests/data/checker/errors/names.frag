#version 450
uniform vec4 colour;
uniform Lights { vec3 direction; } lights;
struct Ray { vec3 origin; };
float twice;
int twice; //~ error: already declared
float gl_mine; //~ error: reserved
Rays ray; //~ error: unknown type `Rays`
colour paint; //~ error: not a type

void main() {
    vec4 a = color; //~ error: unknown name `color`
    // One mistake gives one error: neither the name nor what it initialized is reported again.
    vec4 b = color + a + ray.origin;
    lights.directon; //~ error: no member `directon`
    Lights.direction; //~ error: name of a block
    twice = Ray; //~ error: is a type
    twice = main; //~ error: is a function
    twice(1.0); //~ error: not a function
    gl_VertexID; //~ error: `gl_VertexID`
    twice = one + //~ error: unknown name `one`
        other; //~ error: unknown name `other`
    for (int i = 0; i < 2; i++) { int i; } //~ error: already declared
    { float twice = twice; }
}
