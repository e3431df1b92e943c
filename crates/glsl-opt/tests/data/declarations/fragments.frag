#version 450
// target: opengl
// row: early_fragment_tests: layout($WORD) in;
// row: origin_upper_left pixel_center_integer: layout($WORD) in vec4 gl_FragCoord;
// row: depth_any depth_greater depth_less depth_unchanged: layout($WORD) out float gl_FragDepth;
// row: index: layout(location = 0, $WORD = 1) out vec4 second;
$ROW
layout(location = 0) out vec4 color;
void main() { color = gl_FragCoord; gl_FragDepth = 0.5; }
// ----
layout($WORD) in;
  early_fragment_tests: OpExecutionMode %main OriginLowerLeft; OpExecutionMode %main EarlyFragmentTests | layout(early_fragment_tests) in; | PROPERTY FS_EARLY_DEPTH_STENCIL 1
layout($WORD) in vec4 gl_FragCoord;
  origin_upper_left: OpExecutionMode %main OriginUpperLeft | layout(origin_upper_left) in vec4 gl_FragCoord; | PROPERTY FS_COORD_ORIGIN LOWER_LEFT
  pixel_center_integer: OpExecutionMode %main OriginLowerLeft; OpExecutionMode %main PixelCenterInteger | layout(pixel_center_integer) in vec4 gl_FragCoord; | PROPERTY FS_COORD_PIXEL_CENTER INTEGER
layout($WORD) out float gl_FragDepth;
  depth_any: OpExecutionMode %main OriginLowerLeft | layout(depth_any) out float gl_FragDepth; | PROPERTY FS_DEPTH_LAYOUT 1
  depth_greater: OpExecutionMode %main OriginLowerLeft; OpExecutionMode %main DepthGreater | layout(depth_greater) out float gl_FragDepth; | PROPERTY FS_DEPTH_LAYOUT 2
  depth_less: OpExecutionMode %main OriginLowerLeft; OpExecutionMode %main DepthLess | layout(depth_less) out float gl_FragDepth; | PROPERTY FS_DEPTH_LAYOUT 3
  depth_unchanged: OpExecutionMode %main OriginLowerLeft; OpExecutionMode %main DepthUnchanged | layout(depth_unchanged) out float gl_FragDepth; | PROPERTY FS_DEPTH_LAYOUT 4
layout(location = 0, $WORD = 1) out vec4 second;
  index: OpExecutionMode %main OriginLowerLeft; OpDecorate %second Location 0; OpDecorate %second Index 1 | layout(location = 0, index = 1) out vec4 second; | DCL OUT[2], COLOR[1]
