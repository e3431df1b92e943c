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

// program: another return type
// shader: frag
float helper();
void main() {}
// shader: frag
int helper() { return 1; } //~ error: has another return type

// program: another direction
// shader: frag
void helper(in float x);
void main() {}
// shader: frag
void helper(out float x) { x = 1.0; } //~ error: has other parameter qualifiers

// program: globals that differ in a qualifier, and in a length
// shader: frag
#version 130
flat in float shade;
uniform float weights[2];
void main() {}
// shader: frag
#version 130
in float shade; //~ error: `flat`
uniform float weights[3]; //~ error: its type, `float[3]` against `float[2]`

// program: a struct that differs is found at each of its uses
// shader: frag
#version 130
struct Light { float power; };
uniform Light first, second;
void main() {}
// shader: frag
#version 130
struct Light { int power; };
uniform Light first; //~ error: `power`
uniform Light second; //~ error: `power`

// program: `gl_PerVertex` with other members
// shader: vert
#version 410
out gl_PerVertex { vec4 gl_Position; };
void main() { gl_Position = vec4(0); }
// shader: vert
#version 410
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; };
void grow() { gl_PointSize = 2.0; } //~ error: `gl_PerVertex` must be redeclared alike

// program: a layout of the depth that only one shader has
// shader: frag
#version 420
layout(depth_less) out float gl_FragDepth;
void main() {}
// shader: frag
#version 420
void push() { gl_FragDepth = 0.5; } //~ error: `gl_FragDepth` must be redeclared alike

// program: inputs that do not fit the primitive of another shader
// option: separable
// shader: geom
#version 150
layout(lines) in;
layout(points, max_vertices = 1) out;
void main() {}
// shader: geom
#version 150
in float sized[3]; //~ error: has 3 elements, but the layout of its stage has 2 vertices

// program: an index beyond the primitive of another shader
// option: separable
// shader: geom
#version 150
layout(lines) in;
layout(points, max_vertices = 1) out;
void main() {}
// shader: geom
#version 150
in float open[]; //~ error: has index 2, but the layout of its stage has 2 vertices
float third() { return open[2]; }
