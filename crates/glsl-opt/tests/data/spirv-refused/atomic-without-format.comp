#version 450
#extension GL_EXT_shader_image_load_formatted : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform uimage2D counts;
void main() {
    imageAtomicAdd(counts, ivec2(0), 1u); //~ error: has no atomic operation on an image whose format is not
}
