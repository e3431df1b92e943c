// program: blocks are active unless they are packed and unused, and a buffer lists the first element of a member
// shader: vert
#version 430
layout(std140, binding = 2) uniform Idle { float never; };
layout(packed) uniform Gone { float gone; };
layout(std140, row_major) uniform Bone { mat3x2 pose; float weights[2]; } bones[3];
layout(binding = 1, offset = 4) uniform atomic_uint drawn;
void main() { gl_Position = vec4(bones[2].pose[0], atomicCounter(drawn), 1); }
// shader: frag
#version 430
struct Hit { vec3 at; float times[2]; };
layout(std140, row_major, binding = 4) uniform Bone { mat3x2 pose; float weights[2]; } bones[3];
layout(std430, binding = 1) buffer Hits { uint counts[4]; Hit first[2]; Hit others[]; };
layout(std430) buffer Tail { vec2 tail[]; };
layout(binding = 1, offset = 8) uniform atomic_uint shaded[2];
layout(binding = 3) uniform atomic_uint unread;
out float color;
void main() { color = bones[counts[0]].weights[1] + atomicCounterIncrement(shaded[1]) + tail.length(); }
// look up: Bone
// look up: Bone[1]
// look up: Bone.weights[1]
// look up: others[0].at
