#version 450
// A volatile load happens though nothing uses it.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { volatile uint status; uint plain; };
void main() { uint unused = status + plain; }
// ----
COMP
PROPERTY CS_FIXED_BLOCK_WIDTH 1
PROPERTY CS_FIXED_BLOCK_HEIGHT 1
PROPERTY CS_FIXED_BLOCK_DEPTH 1
DCL BUFFER[0]
DCL TEMP[0]
IMM[0] UINT32 {0, 0, 0, 0}
  0: LOAD TEMP[0].x, BUFFER[0], IMM[0].xxxx, COHERENT
  1: END
