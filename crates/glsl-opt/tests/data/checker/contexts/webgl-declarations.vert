#version 300 es
// api: webgl2
float webgl_a; //~ error: `webgl_` or `_webgl_`
struct Fields { float _webgl_b; }; //~ error: `webgl_` or `_webgl_`
void two__parts() {} //~ error: a name with `__` is not allowed in WebGL 2
struct One { float x; };
struct Two { One x[2]; };
struct Three { Two x; };
struct Four { Three x; };
struct Five { Four x; }; //~ error: nesting structs more than 4 deep
layout(std140) uniform Portable { vec4 p; };
layout(packed) uniform Packed { vec4 q; }; //~ error: `shared` or `packed`
layout(shared) uniform; //~ error: `shared` or `packed`
void nothing() {}
void main() {
    One one;
    Two two;
    float a[2];
    int i = 0;
    while (i < 2) a[i] = 1.0, i++;
    one = i > 0 ? one : one;
    two = i > 0 ? two : two; //~ error: `?:` or `,` on `void`, an array
    nothing(), i++; //~ error: `?:` or `,` on `void`, an array
    a = (i++, a); //~ error: `?:` or `,` on `void`, an array
}
