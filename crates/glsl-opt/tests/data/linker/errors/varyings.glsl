// program: mismatches
// shader: vert
#version 330
out vec3 normal;
flat out float side;
out Surface { vec2 uv; } surface;
void main() {}
// shader: frag
#version 330
in vec4 normal; //~ error: its type, `vec4` against `vec3`
in float side; //~ error: the qualifier `flat`
in Surface { vec2 st; } surface; //~ error: the name of a member
in float absent; //~ error: has no output of its name
in float absent_and_unread;
out float color;
void main() { color = absent; }

// program: interpolation need not match from 4.40 on
// shader: vert
#version 440
flat out float side;
void main() {}
// shader: frag
#version 440
in float side;
void main() {}

// program: locations pair up different names
// shader: vert
#version 440
layout(location = 1) out vec2 sent;
void main() {}
// shader: frag
#version 440
layout(location = 1) in vec2 received;
layout(location = 2) in vec2 sent; //~ error: has no output at its location
out vec2 color;
void main() { color = received + sent; }

// program: components share a location, but do not overlap
// shader: vert
#version 440
layout(location = 0) out dvec3 wide;
layout(location = 1, component = 2) out double rest;
layout(location = 2) out vec2 pairs[2];
layout(location = 3, component = 1) out float third; //~ error: overlaps output `pairs` at location 3
void main() {}

// program: nor mix integers and floats
// shader: vert
#version 440
layout(location = 0) out float a;
layout(location = 0, component = 1) out int b; //~ error: differs in its kind of number
void main() {}

// program: 1.20 wants a write
// shader: vert
#version 120
varying float fade;
void main() { gl_Position = gl_Vertex; }
// shader: frag
#version 120
varying float fade; //~ error: never writes it
void main() { gl_FragColor = vec4(fade); }

// program: captured outputs must exist
// option: capture gl_Position Light.colors[1] gl_SkipComponents2 Light.colors[2]
// shader: vert
#version 150
out Light { vec3 colors[2]; } light;
void main() { gl_Position = vec4(0); } //~ error: "Light.colors[2]", which is no output

// program: and not overlap
// shader: vert
#version 440
layout(xfb_offset = 0) out vec3 position;
layout(xfb_offset = 8) out float age; //~ error: overlaps output `position`
void main() {}

// program: structs match by their members, whatever their names
// shader: vert
#version 410
layout(location = 0) out struct Written { vec4 a; } same;
layout(location = 1) out struct Pair { vec4 a; } other;
void main() {}
// shader: frag
#version 410
layout(location = 0) in struct Read { vec4 a; } same;
layout(location = 1) in struct Pair { vec4 b; } other; //~ error: the name of a member
void main() {}

// program: a separable program redeclares the built-in blocks that it uses
// option: separable
// shader: vert
#version 410
out gl_PerVertex { vec4 gl_Position; };
void main() { gl_Position = vec4(1); }
// shader: geom
#version 410
layout(points) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; } gl_in[];
void main() { gl_Position = gl_in[0].gl_Position; } //~ error: must redeclare `out gl_PerVertex`
// shader: frag
#version 410
void main() {}

// program: but not before there were blocks
// option: separable
// shader: vert
#version 140
void main() { gl_Position = vec4(1); }
// shader: frag
#version 140
void main() {}

// program: an input that is not read needs no value
// shader: vert
#version 120
varying float unwritten;
void main() { gl_Position = vec4(0); }
// shader: frag
#version 120
varying float unwritten;
void main() {}

// program: only stream 0 is rasterized
// option: separable
// shader: geom
#version 400
layout(points) in;
layout(points, max_vertices = 1) out;
layout(stream = 1) out float age;
void main() { age = 1.0; }
// shader: frag
#version 400
in float age; //~ error: only the outputs of stream 0
out float color;
void main() { color = age; }

// program: `gl_PerVertex` with other members in the next stage
// shader: vert
#version 410
out gl_PerVertex { vec4 gl_Position; };
void main() { gl_Position = vec4(0); }
// shader: geom
#version 410
layout(points) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; float gl_PointSize; } gl_in[];
void main() { gl_Position = gl_in[0].gl_Position; } //~ error: `gl_PerVertex` must be redeclared as it is in the vertex shader

// program: from GLSL 4.40 on, a colour's interpolation need not match
// shader: vert
#version 440 compatibility
flat out vec4 gl_FrontColor;
void main() { gl_FrontColor = vec4(1); }
// shader: frag
#version 440 compatibility
void main() { gl_FragColor = gl_Color; }
