#version 450
uniform int n;

void main() {
    break; //~ error: inside a loop or a `switch`
    discard; //~ error: only a fragment shader
    if (n) //~ error: expected a `bool`
        missing(); //~ error: unknown function
    while (float f = 1.0) {} //~ error: expected a `bool`
    switch (1.0) {} //~ error: expected an `int` or `uint`
    switch (n) { n; } //~ error: must start with a label
    switch (n) {
    case 1:
        continue; //~ error: inside a loop
    case 2 - 1: //~ error: already has this label
    case n: //~ error: must be a constant expression
    default:
        { case 3: break; } //~ error: directly inside
    default: //~ error: already has this label
        break;
    case 4: //~ error: needs a statement
    }
}
