// program: no main
// shader: frag
void helper() {} //~ error: has no `main`

// program: a body is missing
// shader: frag
void helper(float x);
void main() { helper(1.0); } //~ error: `helper` is called but never defined
// shader: frag
void helper(vec2 x) {}

// program: two bodies
// shader: frag
void helper() {}
void main() {}
// shader: frag
void helper() {} //~ error: is also defined in another shader

// program: recursion through two shaders
// shader: frag
void pong();
void ping() { pong(); } //~ error: is recursive
void main() { ping(); }
// shader: frag
void ping();
void pong() { ping(); }

// program: globals that differ
// shader: frag
#version 120
uniform vec3 tint;
float gain = 1.0;
const int steps = 4;
void main() {}
// shader: frag
#version 120
uniform vec4 tint; //~ error: its type, `vec4` against `vec3`
float gain = 2.0; //~ error: its initializer
const int steps = 5; //~ error: has another value

// program: an index beyond the size that another shader declares
// shader: frag
#version 120
float weights[2];
void main() {}
// shader: frag
#version 120
float weights[]; //~ error: has 2 elements in one shader, but index 2 in another
void set() { weights[2] = 1.0; }

// program: layouts that differ
// shader: comp
#version 430
layout(local_size_x = 8) in;
void main() {}
// shader: comp
#version 430
layout(local_size_x = 4) in; //~ error: a different workgroup size

// program: a redeclaration that only one shader has
// shader: frag
#version 150
layout(origin_upper_left) in vec4 gl_FragCoord;
void main() {}
// shader: frag
#version 150
float row() { return gl_FragCoord.y; } //~ error: `gl_FragCoord` must be redeclared alike

// program: only the last member of a buffer can do without a size
// shader: frag
#version 430
buffer Indexed { float early[]; float late[]; } indexed;
buffer Open { float early[]; float late[]; } open; //~ error: neither a size nor an index bounds
void main() { indexed.early[1] = open.late[0]; }

// program: only a call that constant conditions leave in needs a body
// shader: frag
#version 120
void never();
void always();
void main() {
    if (sqrt(4.0) != 2.0) never();
    else if (true) always(); //~ error: `always` is called but never defined
    else never();
}
