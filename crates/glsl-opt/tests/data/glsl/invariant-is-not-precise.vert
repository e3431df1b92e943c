// Only `precise` gives a `precise` temporary, also on the way to an `invariant` output.
// optimize:
#version 450
layout(location = 0) in vec4 a;
layout(location = 1) in vec4 b;
invariant gl_Position;
layout(location = 0) invariant out vec4 both;
void main() {
    vec4 shared_product = a * b;
    gl_Position = shared_product * shared_product + a;
    precise vec4 exact = b * b + a;
    both = exact;
}
// ----
#version 450

invariant gl_Position;
layout(location = 0) in vec4 a;
layout(location = 1) in vec4 b;
layout(location = 0) invariant out vec4 both;

void main() {
    vec4 shared_product = a * b;
    gl_Position = shared_product * shared_product + a;
    precise vec4 t1 = b * b + a;
    both = t1;
}
