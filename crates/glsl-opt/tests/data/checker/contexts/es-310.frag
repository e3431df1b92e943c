#version 310 es
// api: gles3.1
precision highp float;
layout(early_fragment_tests) in;
layout(location = 1 + 5) in vec4 computed; //~ error: an expression in a layout qualifier
layout(location = 3, binding = 0) uniform atomic_uint counter; //~ error: a `location` on an atomic counter
uniform Row { vec4 tint; } row[2];
uniform Grid { vec4 tint; } grid[2][2]; //~ error: an array of arrays of blocks
uniform highp sampler2DArrayShadow shadows;
uniform int n;
layout(location = 0) out vec4 colors[2];
void main() {
    colors[1][n] = 1.0;
    colors[n] = vec4(1.0); //~ error: a variable index into an array of fragment outputs
    textureOffset(shadows, vec4(0.0), ivec2(1)); //~ error: `textureOffset` on a `sampler2DArrayShadow`
    gl_FragDepth = 0.5; //~ error: writing `gl_FragDepth` after `early_fragment_tests`
}
