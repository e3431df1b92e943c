#version 450
// Particles that attract each other, a workgroup's worth at a time.
#define GROUP 64u

layout(local_size_x = GROUP) in;

struct Particle {
    vec3 position;
    float mass;
    vec3 velocity;
    uint seed;
};

layout(binding = 0) readonly buffer Before { Particle before[]; };
layout(binding = 1) writeonly buffer After { Particle after[]; };
layout(push_constant) uniform Step {
    float seconds;
    uint groups;
} frame;

shared vec4 tile[GROUP];

float random(inout uint seed) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    return uintBitsToFloat(bitfieldInsert(0x3f800000u, seed, 0, 23)) - 1.5;
}

void main() {
    Particle self = before[gl_GlobalInvocationID.x];
    vec3 pull = vec3(0.0);
    for (uint group = 0u; group < frame.groups; group++) {
        Particle other = before[group * GROUP + gl_LocalInvocationIndex];
        tile[gl_LocalInvocationIndex] = vec4(other.position, other.mass);
        barrier();
        for (uint i = 0u; i < GROUP; i++) {
            vec3 offset = tile[i].xyz - self.position;
            float nearness = inversesqrt(dot(offset, offset) + 0.01);
            pull = fma(offset, vec3(tile[i].w * nearness * nearness * nearness), pull);
        }
        barrier();
    }
    self.velocity += (pull + 0.1 * vec3(random(self.seed), random(self.seed), random(self.seed))) * frame.seconds;
    self.position += self.velocity * frame.seconds;
    after[gl_GlobalInvocationID.x] = self;
}
