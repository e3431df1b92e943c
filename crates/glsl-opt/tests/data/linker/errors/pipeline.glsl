// program: a geometry shader needs a vertex shader
// shader: geom
#version 150
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {} //~ error: needs a vertex shader

// program: unless the program is separable
// option: separable
// shader: geom
#version 150
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {}

// program: compute stands alone
// shader: vert
#version 430
void main() {}
// shader: comp
#version 430
layout(local_size_x = 1) in;
void main() {} //~ error: does not link with shaders of other stages

// program: ES and desktop
// shader: vert
#version 100
void main() {}
// shader: frag
#version 120
void main() {} //~ error: GLSL 1.20 does not link with GLSL ES 1.00

// program: old versions must write the position
// shader: vert
#version 130
void main() {} //~ error: must write `gl_Position`

// program: the layouts that a stage needs
// shader: vert
#version 150
void main() {}
// shader: geom
#version 150
layout(points) in;
layout(points) out;
void main() {} //~ error: must declare its most vertices

// program: outputs that exclude each other, in two shaders
// shader: vert
#version 130
void clip();
void main() { gl_Position = gl_ClipVertex = gl_Vertex; clip(); }
// shader: vert
#version 130
void clip() { gl_ClipDistance[0] = 1.0; } //~ error: cannot write both `gl_ClipVertex` and `gl_ClipDistance`

// program: a limit of a stage
// shader: frag
#version 400
uniform sampler2D maps[33];
uniform int which;
out vec4 color;
void main() { color = texture(maps[which], vec2(0)); } //~ error: uses 33 samplers

// program: what is never mentioned takes no room
// shader: frag
#version 400
uniform sampler2D maps[33];
void main() {}

// program: OpenGL's rules and Vulkan's
// shader: vert
#version 450
void main() {}
// option: vulkan
// shader: frag
#version 450
void main() {} //~ error: Vulkan GLSL does not link with OpenGL's

// program: Vulkan's limits are the device's
// option: vulkan
// shader: frag
#version 450
layout(binding = 0) uniform sampler2D maps[33];
layout(location = 0) out vec4 color;
void main() { color = texture(maps[32], vec2(0)); }

// program: too many outputs
// shader: frag
#version 150
out vec4 first[5], second[5];
void main() { first[0] = second[0] = vec4(0); } //~ error: uses 10 output locations

// program: too many distances
// shader: vert
#version 450
void main() { gl_ClipDistance[4] = gl_CullDistance[4] = 1.0; } //~ error: elements together

// program: an invariant coordinate needs an invariant position
// shader: vert
#version 100
void main() {}
// shader: frag
#version 100
invariant gl_FragCoord;
void main() {} //~ error: `gl_FragCoord` can be invariant only if `gl_Position` is

// program: nothing to capture from
// option: capture color
// shader: frag
#version 150
void main() {} //~ error: transform feedback needs a vertex

// program: captures that do not fit the strides of another shader
// shader: vert
#version 440
layout(xfb_buffer = 0, xfb_stride = 8) out;
layout(xfb_buffer = 1, xfb_stride = 12) out;
void main() {}
// shader: vert
#version 440
layout(xfb_buffer = 0, xfb_offset = 0) out vec4 wide; //~ error: ends at byte 16 of a record of 8 bytes
layout(xfb_buffer = 1, xfb_offset = 0) out double exact; //~ error: a multiple of 8
