#version 450
layout(local_size_x = 8) in;
layout(local_size_x = 4) in; //~ error: contradicts
layout(local_size_y = 0) in; //~ error: at least 1
sampler2D loose; //~ error: only be a uniform or a parameter
layout(binding = 1) uniform float number; //~ error: `binding` can only qualify
layout(binding = 100000) uniform sampler2D far; //~ error: reaches 100000
layout(set = 0) uniform sampler2D in_a_set; //~ error: only in Vulkan GLSL
readonly uniform float plain; //~ error: memory qualifier
uniform image2D formless; //~ error: has no format
layout(r32i) uniform image2D mistyped; //~ error: no format for `image2D`
uniform atomic_uint unbound; //~ error: needs a `binding`
layout(binding = 0, offset = 2) uniform atomic_uint askew; //~ error: multiple of 4
layout(std430) uniform Tight { float t; }; //~ error: `std430` on a uniform block
uniform Countless { float n; } countless[]; //~ error: needs a size
uniform Opaque { sampler2D s; }; //~ error: cannot hold `sampler2D`
uniform Loose { layout(offset = 4) float l; }; //~ error: need a block that is `std140`
layout(std140) uniform Askew { layout(offset = 4) vec4 a; }; //~ error: multiple of 16
layout(std140) uniform Back { vec4 b; layout(offset = 4) float c; }; //~ error: at least 16
layout(std140) uniform Odd { layout(align = 12) float o; }; //~ error: power of two
readonly buffer Source { float source; };
buffer Source { float again; }; //~ error: already declared
writeonly buffer Sink { float sink; };

void main() {
    source = 1.0; //~ error: is `readonly`
    sink += 1.0; //~ error: is `writeonly`
    sink = source;
}
