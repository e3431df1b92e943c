// `uint64_t` comes with an extension that this one implies, and the address stays what it is.
// optimize: yes
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Word { int value; };
void main() { Word(uint64_t(256)).value = 1; }
// ----
#version 450
#extension GL_EXT_buffer_reference : enable
#extension GL_EXT_shader_subgroup_extended_types_int64 : enable

layout(local_size_x = 1) in;

layout(buffer_reference) buffer Word;

layout(buffer_reference, buffer_reference_align = 16, std430) buffer Word {
    int value;
};

void main() {
    Word t1 = Word(256ul);
    t1.value = 1;
}
