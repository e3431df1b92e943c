#version 450
// row: local_size_x local_size_y local_size_z local_size_x_id local_size_y_id local_size_z_id: layout($WORD = 5) in;
$ROW
void main() {}
// ----
layout($WORD = 5) in;
  local_size_x: OpExecutionMode %main LocalSize 5 1 1 | layout(local_size_x = 5) in; | PROPERTY CS_FIXED_BLOCK_WIDTH 5; PROPERTY CS_FIXED_BLOCK_HEIGHT 1; PROPERTY CS_FIXED_BLOCK_DEPTH 1
  local_size_y: OpExecutionMode %main LocalSize 1 5 1 | layout(local_size_x = 1, local_size_y = 5) in; | PROPERTY CS_FIXED_BLOCK_WIDTH 1; PROPERTY CS_FIXED_BLOCK_HEIGHT 5; PROPERTY CS_FIXED_BLOCK_DEPTH 1
  local_size_z: OpExecutionMode %main LocalSize 1 1 5 | layout(local_size_x = 1, local_size_z = 5) in; | PROPERTY CS_FIXED_BLOCK_WIDTH 1; PROPERTY CS_FIXED_BLOCK_HEIGHT 1; PROPERTY CS_FIXED_BLOCK_DEPTH 5
  local_size_x_id: OpExecutionMode %main LocalSize 1 1 1; OpDecorate %2 SpecId 5; OpDecorate %3 BuiltIn WorkgroupSize | layout(local_size_x = 1, local_size_x_id = 5) in; | -
  local_size_y_id: OpExecutionMode %main LocalSize 1 1 1; OpDecorate %2 SpecId 5; OpDecorate %3 BuiltIn WorkgroupSize | layout(local_size_x = 1, local_size_y_id = 5) in; | -
  local_size_z_id: OpExecutionMode %main LocalSize 1 1 1; OpDecorate %2 SpecId 5; OpDecorate %3 BuiltIn WorkgroupSize | layout(local_size_x = 1, local_size_z_id = 5) in; | -
