#version 450
// row: coherent volatile restrict readonly writeonly: layout(binding = 0) $WORD buffer B { int b[]; }; void main() { n = b.length(); }
// row: offset align: layout(binding = 0) buffer B { int a; layout($WORD = 32) int b; }; void main() { n = b; }
// row: set binding: layout(binding = 0, $WORD = 3) buffer B { int b; }; void main() { n = b; }
// row: constant_id: layout($WORD = 3) const int c = 1; void main() { n = c; }
// row: input_attachment_index: layout(binding = 0, $WORD = 3) uniform isubpassInput s; void main() { n = subpassLoad(s).x; }
layout(location = 0) out int n;
$ROW
// ----
layout(binding = 0) $WORD buffer B { int b[]; }; void main() { n = b.length(); }
  coherent: OpDecorate %1 ArrayStride 4; OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpMemberDecorate %B 0 Coherent; OpDecorate %2 DescriptorSet 0; OpDecorate %2 Binding 0 | layout(std430, binding = 0) coherent buffer B {; int b[];; }; | 
  volatile: OpDecorate %1 ArrayStride 4; OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpMemberDecorate %B 0 Coherent; OpMemberDecorate %B 0 Volatile; OpDecorate %2 DescriptorSet 0; OpDecorate %2 Binding 0 | layout(std430, binding = 0) volatile buffer B {; int b[];; }; | 
  restrict: OpDecorate %1 ArrayStride 4; OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpMemberDecorate %B 0 Restrict; OpDecorate %2 DescriptorSet 0; OpDecorate %2 Binding 0 | layout(std430, binding = 0) restrict buffer B {; int b[];; }; | 
  readonly: OpDecorate %1 ArrayStride 4; OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpMemberDecorate %B 0 NonWritable; OpDecorate %2 DescriptorSet 0; OpDecorate %2 Binding 0 | layout(std430, binding = 0) readonly buffer B {; int b[];; }; | 
  writeonly: OpDecorate %1 ArrayStride 4; OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpMemberDecorate %B 0 NonReadable; OpDecorate %2 DescriptorSet 0; OpDecorate %2 Binding 0 | layout(std430, binding = 0) writeonly buffer B {; int b[];; }; | 
layout(binding = 0) buffer B { int a; layout($WORD = 32) int b; }; void main() { n = b; }
  offset: OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpMemberDecorate %B 1 Offset 32; OpDecorate %1 DescriptorSet 0; OpDecorate %1 Binding 0 | layout(std430, binding = 0) buffer B {; int a;; layout(offset = 32) int b;; }; | 
  align: OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpMemberDecorate %B 1 Offset 32; OpDecorate %1 DescriptorSet 0; OpDecorate %1 Binding 0 | layout(std430, binding = 0) buffer B {; int a;; layout(align = 32) int b;; }; | 
layout(binding = 0, $WORD = 3) buffer B { int b; }; void main() { n = b; }
  set: OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpDecorate %1 DescriptorSet 3; OpDecorate %1 Binding 0 | layout(std430, set = 3, binding = 0) buffer B {; int b;; }; | 
  binding: OpDecorate %B BufferBlock; OpMemberDecorate %B 0 Offset 0; OpDecorate %1 DescriptorSet 0; OpDecorate %1 Binding 3 | layout(std430, binding = 3) buffer B {; int b;; }; | 
layout($WORD = 3) const int c = 1; void main() { n = c; }
  constant_id: OpDecorate %c SpecId 3 | layout(constant_id = 3) const int c = 1; | -
layout(binding = 0, $WORD = 3) uniform isubpassInput s; void main() { n = subpassLoad(s).x; }
  input_attachment_index: OpCapability InputAttachment; OpDecorate %s DescriptorSet 0; OpDecorate %s Binding 0; OpDecorate %s InputAttachmentIndex 3; OpTypeImage %int SubpassData 0 0 0 2 Unknown | layout(binding = 0, input_attachment_index = 3) uniform isubpassInput s; | -
