#version 450
// target: vulkan
uniform float loose; //~ error: outside a block
layout(packed) uniform Packed { float p; }; //~ error: not allowed in Vulkan GLSL
layout(push_constant) uniform First { float first; };
layout(push_constant) uniform Second { float second; }; //~ error: at most one
layout(binding = 0) uniform subpassInput previous; //~ error: `input_attachment_index`
layout(binding = 1) uniform texture2D textures[];
layout(binding = 2) uniform sampler nearest;
layout(constant_id = 0) const int count = 2;
layout(constant_id = 0) const int other = 2; //~ error: another constant
layout(constant_id = 1) const vec2 pair = vec2(0); //~ error: must be a scalar
layout(buffer_reference) buffer Early; //~ error: GL_EXT_buffer_reference
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 3) buffer Odd { int o; }; //~ error: power of two
void reset(Odd odd) { odd.o = 0; }
layout(buffer_reference) buffer Node { Node next; };
layout(location = 0) flat in Node passed; //~ error: cannot be of type

void main() {
    textures[int(first)]; //~ error: GL_EXT_nonuniform_qualifier
    samplerCube(textures[0], nearest); //~ error: from a `textureCube` and a `sampler`
    int list[count] = int[count](1, 2); //~ error: specialization constant
    switch (count) { case count: break; } //~ error: must be a constant expression
    Node node;
    node + 1; //~ error: GL_EXT_buffer_reference2
    uvec2(node); //~ error: GL_EXT_buffer_reference_uvec2
    [[unroll]] for (;;) {} //~ error: GL_EXT_control_flow_attributes
}
