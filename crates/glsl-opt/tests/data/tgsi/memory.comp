#version 430
layout(local_size_x = 8, local_size_y = 2) in;
layout(std140) uniform Settings { float gain; bool enabled; };
layout(std430) buffer Samples { uint count; vec2 samples[]; };
layout(rgba16f) writeonly uniform image2D picture;
layout(binding = 1, offset = 4) uniform atomic_uint finished;
shared int lowest;
void main() {
    if (enabled) atomicMin(lowest, samples.length());
    memoryBarrierShared();
    barrier();
    imageStore(picture, ivec2(gl_GlobalInvocationID), samples[lowest].xyxy * gain);
    count = atomicCounterIncrement(finished);
}
