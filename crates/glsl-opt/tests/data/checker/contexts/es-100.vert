#version 100
// api: gles2.0
struct Inner { float a[2]; };
struct Outer { Inner inner; };
Outer get(); //~ error: a struct that holds an array
void pass(inout Outer outer) {}
void main() {
    Outer a, b;
    pass(a);
    a = b; //~ error: a struct that holds an array
    for (int i = 0; a.inner.a[i] > 0.0;) i++;
}
