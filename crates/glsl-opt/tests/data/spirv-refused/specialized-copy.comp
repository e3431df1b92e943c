#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int count = 2;
layout(binding = 0) buffer Data { float values[count]; };
shared float copy[count];
void main() {
    copy = values; //~ error: no way to copy a whole `float[count]` into or out of a block
}
