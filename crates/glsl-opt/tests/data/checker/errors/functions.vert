#version 450
layout(rgba8) readonly uniform image2D picture;
void pick(int a, float b) {}
void pick(float a, int b) {}
void fill(out int a) {}
void fill(out int a) {} //~ error: already defined
int fill(out int a); //~ error: another result
void fill(inout int a); //~ error: other qualifiers
float silent() {} //~ error: must return a value
float bare() { return; } //~ error: must return `float`
void eager() { return 1; } //~ error: cannot return a value
void sampled(out sampler2D s) {} //~ error: can only be passed `in`
struct Layer { sampler2D image; float weight; };
void fade(Layer layer) { layer.weight = 0.0; } //~ error: not supported
void frozen(const out int a) {} //~ error: cannot be `const`
void interpolated(flat int a) {} //~ error: `flat` cannot qualify a parameter
void draw(layout(rgba8) image2D target) {}
int main(int a) { return a; } //~ error: must be `void main()`

void calls() {
    pick(1, 1); //~ error: several overloads of `pick` take `(int, int)`
    pick(true); //~ error: no overload of `pick` takes `(bool)`
    sin(1.0, 2.0); //~ error: no overload of `sin`
    dFdx(1.0); //~ error: `dFdx`
    fill(1); //~ error: a constant cannot be written
    draw(picture); //~ error: is `readonly`
    absent(); //~ error: unknown function `absent`
    void inner(); //~ error: inside a function
}

void ping();
void pong() { ping(); }
void ping() { pong(); } //~ error: no recursion
