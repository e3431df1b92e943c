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
// ----
COMP
PROPERTY CS_FIXED_BLOCK_WIDTH 8
PROPERTY CS_FIXED_BLOCK_HEIGHT 2
PROPERTY CS_FIXED_BLOCK_DEPTH 1
DCL SV[0], BLOCK_ID
DCL SV[1], THREAD_ID
DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16B16A16_FLOAT, WR
DCL BUFFER[0]
DCL MEMORY[0], SHARED
DCL HWATOMIC[1][1]
DCL CONST[1][0]
DCL TEMP[0..1]
IMM[0] UINT32 {0, 4294967288, 8, 2}
IMM[1] UINT32 {1, 0, 0, 0}
  0: USNE TEMP[0].x, CONST[1][0].yyyy, IMM[0].xxxx
  1: UIF TEMP[0].xxxx :7
  2:   RESQ TEMP[0].x, BUFFER[0]
  3:   UADD TEMP[0].x, TEMP[0].xxxx, IMM[0].yyyy
  4:   IDIV TEMP[0].x, TEMP[0].xxxx, IMM[0].zzzz
  5:   IMAX TEMP[0].x, TEMP[0].xxxx, IMM[0].xxxx
  6:   ATOMIMIN TEMP[0].x, MEMORY[0], IMM[0].xxxx, TEMP[0].xxxx
  7: ENDIF
  8: MEMBAR IMM[0].zzzz
  9: BARRIER
 10: MOV TEMP[0].xyz, SV[0].xyzz
 11: MOV TEMP[1].xyz, SV[1].xyzz
 12: UMAD TEMP[0].xy, TEMP[0].xyyy, IMM[0].zwww, TEMP[1].xyyy
 13: LOAD TEMP[1].x, MEMORY[0], IMM[0].xxxx
 14: UMUL TEMP[0].z, TEMP[1].xxxx, IMM[0].zzzz
 15: UADD TEMP[0].z, TEMP[0].zzzz, IMM[0].zzzz
 16: LOAD TEMP[1].xy, BUFFER[0], TEMP[0].zzzz
 17: MUL TEMP[1], TEMP[1].xyxy, CONST[1][0].xxxx
 18: STORE IMAGE[0], TEMP[0].xyyy, TEMP[1], 2D, PIPE_FORMAT_R16G16B16A16_FLOAT
 19: ATOMUADD TEMP[0].x, HWATOMIC[1][1], IMM[0].xxxx, IMM[1].xxxx
 20: STORE BUFFER[0].x, IMM[0].xxxx, TEMP[0].xxxx
 21: END
