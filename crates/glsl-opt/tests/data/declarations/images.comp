#version 450
// target: opengl
// row: coherent volatile restrict readonly writeonly: layout(rgba32f) $WORD uniform image2D
// row: rgba32f rgba16f rg32f rg16f r11f_g11f_b10f r32f r16f: layout($WORD) uniform image2D
// row: rgba16 rgb10_a2 rgba8 rg16 rg8 r16 r8: layout($WORD) uniform image2D
// row: rgba16_snorm rgba8_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm: layout($WORD) uniform image2D
// row: rgba32i rgba16i rgba8i rg32i rg16i rg8i r32i r16i r8i: layout($WORD) uniform iimage2D
// row: rgba32ui rgba16ui rgb10_a2ui rgba8ui rg32ui rg16ui rg8ui r32ui r16ui r8ui: layout($WORD) uniform uimage2D
layout(local_size_x = 1) in;
layout(binding = 0) $ROW image;
layout(binding = 1) buffer B { ivec2 size; };
void main() { size = imageSize(image); }
// ----
layout(rgba32f) $WORD uniform image2D
  coherent: OpDecorate %image Coherent; OpTypeImage %float 2D 0 0 0 2 Rgba32f | layout(rgba32f, binding = 0) coherent uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_FLOAT, WR
  volatile: OpDecorate %image Coherent; OpDecorate %image Volatile; OpTypeImage %float 2D 0 0 0 2 Rgba32f | layout(rgba32f, binding = 0) volatile uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_FLOAT, WR
  restrict: OpDecorate %image Restrict; OpTypeImage %float 2D 0 0 0 2 Rgba32f | layout(rgba32f, binding = 0) restrict uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_FLOAT, WR
  readonly: OpDecorate %image NonWritable; OpTypeImage %float 2D 0 0 0 2 Rgba32f | layout(rgba32f, binding = 0) readonly uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_FLOAT
  writeonly: OpDecorate %image NonReadable; OpTypeImage %float 2D 0 0 0 2 Rgba32f | layout(rgba32f, binding = 0) writeonly uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_FLOAT, WR
layout($WORD) uniform image2D
  rgba32f: OpTypeImage %float 2D 0 0 0 2 Rgba32f | layout(rgba32f, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_FLOAT, WR
  rgba16f: OpTypeImage %float 2D 0 0 0 2 Rgba16f | layout(rgba16f, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16B16A16_FLOAT, WR
  rg32f: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rg32f | layout(rg32f, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32_FLOAT, WR
  rg16f: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rg16f | layout(rg16f, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16_FLOAT, WR
  r11f_g11f_b10f: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 R11fG11fB10f | layout(r11f_g11f_b10f, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R11G11B10_FLOAT, WR
  r32f: OpTypeImage %float 2D 0 0 0 2 R32f | layout(r32f, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32_FLOAT, WR
  r16f: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 R16f | layout(r16f, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16_FLOAT, WR
  rgba16: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rgba16 | layout(rgba16, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16B16A16_UNORM, WR
  rgb10_a2: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rgb10A2 | layout(rgb10_a2, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R10G10B10A2_UNORM, WR
  rgba8: OpTypeImage %float 2D 0 0 0 2 Rgba8 | layout(rgba8, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8B8A8_UNORM, WR
  rg16: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rg16 | layout(rg16, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16_UNORM, WR
  rg8: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rg8 | layout(rg8, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8_UNORM, WR
  r16: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 R16 | layout(r16, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16_UNORM, WR
  r8: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 R8 | layout(r8, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8_UNORM, WR
  rgba16_snorm: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rgba16Snorm | layout(rgba16_snorm, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16B16A16_SNORM, WR
  rgba8_snorm: OpTypeImage %float 2D 0 0 0 2 Rgba8Snorm | layout(rgba8_snorm, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8B8A8_SNORM, WR
  rg16_snorm: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rg16Snorm | layout(rg16_snorm, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16_SNORM, WR
  rg8_snorm: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 Rg8Snorm | layout(rg8_snorm, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8_SNORM, WR
  r16_snorm: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 R16Snorm | layout(r16_snorm, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16_SNORM, WR
  r8_snorm: OpCapability StorageImageExtendedFormats; OpTypeImage %float 2D 0 0 0 2 R8Snorm | layout(r8_snorm, binding = 0) uniform image2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8_SNORM, WR
layout($WORD) uniform iimage2D
  rgba32i: OpTypeImage %int 2D 0 0 0 2 Rgba32i | layout(rgba32i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_SINT, WR
  rgba16i: OpTypeImage %int 2D 0 0 0 2 Rgba16i | layout(rgba16i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16B16A16_SINT, WR
  rgba8i: OpTypeImage %int 2D 0 0 0 2 Rgba8i | layout(rgba8i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8B8A8_SINT, WR
  rg32i: OpCapability StorageImageExtendedFormats; OpTypeImage %int 2D 0 0 0 2 Rg32i | layout(rg32i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32_SINT, WR
  rg16i: OpCapability StorageImageExtendedFormats; OpTypeImage %int 2D 0 0 0 2 Rg16i | layout(rg16i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16_SINT, WR
  rg8i: OpCapability StorageImageExtendedFormats; OpTypeImage %int 2D 0 0 0 2 Rg8i | layout(rg8i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8_SINT, WR
  r32i: OpTypeImage %int 2D 0 0 0 2 R32i | layout(r32i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32_SINT, WR
  r16i: OpCapability StorageImageExtendedFormats; OpTypeImage %int 2D 0 0 0 2 R16i | layout(r16i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16_SINT, WR
  r8i: OpCapability StorageImageExtendedFormats; OpTypeImage %int 2D 0 0 0 2 R8i | layout(r8i, binding = 0) uniform iimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8_SINT, WR
layout($WORD) uniform uimage2D
  rgba32ui: OpTypeImage %uint 2D 0 0 0 2 Rgba32ui | layout(rgba32ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32B32A32_UINT, WR
  rgba16ui: OpTypeImage %uint 2D 0 0 0 2 Rgba16ui | layout(rgba16ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16B16A16_UINT, WR
  rgb10_a2ui: OpCapability StorageImageExtendedFormats; OpTypeImage %uint 2D 0 0 0 2 Rgb10a2ui | layout(rgb10_a2ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R10G10B10A2_UINT, WR
  rgba8ui: OpTypeImage %uint 2D 0 0 0 2 Rgba8ui | layout(rgba8ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8B8A8_UINT, WR
  rg32ui: OpCapability StorageImageExtendedFormats; OpTypeImage %uint 2D 0 0 0 2 Rg32ui | layout(rg32ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32G32_UINT, WR
  rg16ui: OpCapability StorageImageExtendedFormats; OpTypeImage %uint 2D 0 0 0 2 Rg16ui | layout(rg16ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16G16_UINT, WR
  rg8ui: OpCapability StorageImageExtendedFormats; OpTypeImage %uint 2D 0 0 0 2 Rg8ui | layout(rg8ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8G8_UINT, WR
  r32ui: OpTypeImage %uint 2D 0 0 0 2 R32ui | layout(r32ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R32_UINT, WR
  r16ui: OpCapability StorageImageExtendedFormats; OpTypeImage %uint 2D 0 0 0 2 R16ui | layout(r16ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R16_UINT, WR
  r8ui: OpCapability StorageImageExtendedFormats; OpTypeImage %uint 2D 0 0 0 2 R8ui | layout(r8ui, binding = 0) uniform uimage2D image; | DCL IMAGE[0], 2D, PIPE_FORMAT_R8_UINT, WR
