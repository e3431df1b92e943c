#version 450
layout(std430, binding = 0) buffer Bounds { int low; int high; };

#ifdef COMP
layout(local_size_x = 4) in;
void main() {
    atomicMin(low, int(gl_GlobalInvocationID.x) - 3);
    atomicMax(high, int(gl_GlobalInvocationID.x) - 3);
}
#endif

#ifdef FRAG
out float failed;
void main() {
    failed = 0.0;
    EXPECT(ivec2(low, high), ivec2(-3, 4));
}
#endif
