#version 450
// target: opengl
// row: triangles quads isolines: layout($WORD) in;
// row: equal_spacing fractional_even_spacing fractional_odd_spacing cw ccw point_mode: layout(quads, $WORD) in;
$ROW
void main() { gl_Position = vec4(1); }
// ----
layout($WORD) in;
  triangles: OpExecutionMode %main Triangles; OpExecutionMode %main SpacingEqual; OpExecutionMode %main VertexOrderCcw | layout(triangles) in; | PROPERTY TES_PRIM_MODE 4; PROPERTY TES_SPACING 2; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 0
  quads: OpExecutionMode %main Quads; OpExecutionMode %main SpacingEqual; OpExecutionMode %main VertexOrderCcw | layout(quads) in; | PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 2; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 0
  isolines: OpExecutionMode %main Isolines; OpExecutionMode %main SpacingEqual; OpExecutionMode %main VertexOrderCcw | layout(isolines) in; | PROPERTY TES_PRIM_MODE 1; PROPERTY TES_SPACING 2; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 0
layout(quads, $WORD) in;
  equal_spacing: OpExecutionMode %main Quads; OpExecutionMode %main SpacingEqual; OpExecutionMode %main VertexOrderCcw | layout(quads, equal_spacing) in; | PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 2; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 0
  fractional_even_spacing: OpExecutionMode %main Quads; OpExecutionMode %main SpacingFractionalEven; OpExecutionMode %main VertexOrderCcw | layout(quads, fractional_even_spacing) in; | PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 1; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 0
  fractional_odd_spacing: OpExecutionMode %main Quads; OpExecutionMode %main SpacingFractionalOdd; OpExecutionMode %main VertexOrderCcw | layout(quads, fractional_odd_spacing) in; | PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 0; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 0
  cw: OpExecutionMode %main Quads; OpExecutionMode %main SpacingEqual; OpExecutionMode %main VertexOrderCw | layout(quads, cw) in; | PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 2; PROPERTY TES_VERTEX_ORDER_CW 1; PROPERTY TES_POINT_MODE 0
  ccw: OpExecutionMode %main Quads; OpExecutionMode %main SpacingEqual; OpExecutionMode %main VertexOrderCcw | layout(quads, ccw) in; | PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 2; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 0
  point_mode: OpExecutionMode %main Quads; OpExecutionMode %main SpacingEqual; OpExecutionMode %main VertexOrderCcw; OpExecutionMode %main PointMode | layout(quads, point_mode) in; | PROPERTY TES_PRIM_MODE 7; PROPERTY TES_SPACING 2; PROPERTY TES_VERTEX_ORDER_CW 0; PROPERTY TES_POINT_MODE 1
