#version 450
// naga refuses a division by the constant 0, even where it never runs.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uvec2 pair; uint n; };
void main() {
    uint none = 0u;
    if (n == 0u) pair = pair % uvec2(3u, none) + n / none;
}
