#version 450
layout(binding = 0, input_attachment_index = 0) uniform subpassInput single;
layout(binding = 1, input_attachment_index = 1) uniform subpassInputMS samples;
layout(location = 0) out vec4 r;
void main() { $ROW; }
// row: float: r = subpassLoad(single)
// row: float: r = subpassLoad(samples, 3)
// ----
r = subpassLoad(single)
  float: Store(r, ImageRead(single, ConstantComposite(0, 0))) | r = subpassLoad(single); | -
r = subpassLoad(samples, 3)
  float: Store(r, ImageRead(samples, ConstantComposite(0, 0), Sample, 3)) | r = subpassLoad(samples, 3); | -
