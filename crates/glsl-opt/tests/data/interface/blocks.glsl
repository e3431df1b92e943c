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
// ----
Uniform 0: name="never" ty=0x1406 array_size=1 block_index=Some(0) offset=Some(0) array_stride=Some(0) matrix_stride=Some(0)
Uniform 1: name="Bone.pose" ty=0x8B67 array_size=1 referenced_by=Stages(1) block_index=Some(1) offset=Some(0) array_stride=Some(0) matrix_stride=Some(16) is_row_major=true
Uniform 2: name="Bone.weights[0]" ty=0x1406 array_size=2 referenced_by=Stages(2) block_index=Some(1) offset=Some(32) array_stride=Some(16) matrix_stride=Some(0)
Uniform 3: name="drawn" ty=0x92DB array_size=1 referenced_by=Stages(1) atomic_counter_buffer_index=Some(0) offset=Some(4) array_stride=Some(0) matrix_stride=Some(0)
Uniform 4: name="shaded[0]" ty=0x92DB array_size=2 referenced_by=Stages(2) atomic_counter_buffer_index=Some(0) offset=Some(8) array_stride=Some(4) matrix_stride=Some(0)
UniformBlock 0: name="Idle" buffer_binding=2 buffer_data_size=16 active_variables=[0]
UniformBlock 1: name="Bone[0]" referenced_by=Stages(2) buffer_binding=4 buffer_data_size=64 active_variables=[1,2]
UniformBlock 2: name="Bone[1]" referenced_by=Stages(2) buffer_binding=5 buffer_data_size=64 active_variables=[1,2]
UniformBlock 3: name="Bone[2]" referenced_by=Stages(3) buffer_binding=6 buffer_data_size=64 active_variables=[1,2]
AtomicCounterBuffer 0: referenced_by=Stages(3) buffer_binding=1 buffer_data_size=16 active_variables=[3,4]
ProgramOutput 0: name="color" ty=0x1406 array_size=1 referenced_by=Stages(2) location=Some(0) location_stride=1 location_index=Some(0)
BufferVariable 0: name="counts[0]" ty=0x1405 array_size=4 referenced_by=Stages(2) block_index=Some(0) offset=Some(0) array_stride=Some(4) matrix_stride=Some(0) top_level_array_size=1
BufferVariable 1: name="first[0].at" ty=0x8B51 array_size=1 block_index=Some(0) offset=Some(16) array_stride=Some(0) matrix_stride=Some(0) top_level_array_size=2 top_level_array_stride=32
BufferVariable 2: name="first[0].times[0]" ty=0x1406 array_size=2 block_index=Some(0) offset=Some(28) array_stride=Some(4) matrix_stride=Some(0) top_level_array_size=2 top_level_array_stride=32
BufferVariable 3: name="others[0].at" ty=0x8B51 array_size=1 block_index=Some(0) offset=Some(80) array_stride=Some(0) matrix_stride=Some(0) top_level_array_stride=32
BufferVariable 4: name="others[0].times[0]" ty=0x1406 array_size=2 block_index=Some(0) offset=Some(92) array_stride=Some(4) matrix_stride=Some(0) top_level_array_stride=32
BufferVariable 5: name="tail[0]" ty=0x8B50 referenced_by=Stages(2) block_index=Some(1) offset=Some(0) array_stride=Some(8) matrix_stride=Some(0) top_level_array_size=1
ShaderStorageBlock 0: name="Hits" referenced_by=Stages(2) buffer_binding=1 buffer_data_size=112 active_variables=[0,1,2,3,4]
ShaderStorageBlock 1: name="Tail" referenced_by=Stages(2) buffer_data_size=8 active_variables=[5]
Bone: UniformBlock index=Some(1) location=None
Bone[1]: UniformBlock index=Some(2) location=None
Bone.weights[1]:
others[0].at: BufferVariable index=Some(3) location=None
