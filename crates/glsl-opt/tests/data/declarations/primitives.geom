#version 450
// target: opengl
// row: points lines lines_adjacency triangles triangles_adjacency: layout($WORD) in; layout(points, max_vertices = 1) out;
// row: line_strip triangle_strip: layout(points) in; layout($WORD, max_vertices = 1) out;
// row: max_vertices: layout(points) in; layout(points, $WORD = 5) out;
// row: invocations: layout(points, $WORD = 5) in; layout(points, max_vertices = 1) out;
// row: stream: layout(points) in; layout(points, max_vertices = 1, $WORD = 2) out;
$ROW
layout(location = 0) out float v;
void main() { v = 1.0; EmitVertex(); }
// ----
layout($WORD) in; layout(points, max_vertices = 1) out;
  points: OpExecutionMode %main InputPoints; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1 | layout(points) in;; layout(points, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE POINTS; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
  lines: OpExecutionMode %main InputLines; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1 | layout(lines) in;; layout(points, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE LINES; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
  lines_adjacency: OpExecutionMode %main InputLinesAdjacency; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1 | layout(lines_adjacency) in;; layout(points, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE LINES_ADJACENCY; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
  triangles: OpExecutionMode %main Triangles; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1 | layout(triangles) in;; layout(points, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE TRIANGLES; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
  triangles_adjacency: OpExecutionMode %main InputTrianglesAdjacency; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1 | layout(triangles_adjacency) in;; layout(points, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE TRIANGLES_ADJACENCY; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
layout(points) in; layout($WORD, max_vertices = 1) out;
  line_strip: OpExecutionMode %main InputPoints; OpExecutionMode %main OutputLineStrip; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1 | layout(points) in;; layout(line_strip, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE POINTS; PROPERTY GS_OUTPUT_PRIMITIVE LINE_STRIP; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
  triangle_strip: OpExecutionMode %main InputPoints; OpExecutionMode %main OutputTriangleStrip; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1 | layout(points) in;; layout(triangle_strip, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE POINTS; PROPERTY GS_OUTPUT_PRIMITIVE TRIANGLE_STRIP; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
layout(points) in; layout(points, $WORD = 5) out;
  max_vertices: OpExecutionMode %main InputPoints; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 5 | layout(points) in;; layout(points, max_vertices = 5) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE POINTS; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 5; PROPERTY GS_INVOCATIONS 1
layout(points, $WORD = 5) in; layout(points, max_vertices = 1) out;
  invocations: OpExecutionMode %main InputPoints; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 5; OpExecutionMode %main OutputVertices 1 | layout(points, invocations = 5) in;; layout(points, max_vertices = 1) out;; layout(location = 0) out float v; | PROPERTY GS_INPUT_PRIMITIVE POINTS; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 5
layout(points) in; layout(points, max_vertices = 1, $WORD = 2) out;
  stream: OpCapability GeometryStreams; OpExecutionMode %main InputPoints; OpExecutionMode %main OutputPoints; OpExecutionMode %main Invocations 1; OpExecutionMode %main OutputVertices 1; OpDecorate %v Stream 2 | layout(points) in;; layout(points, max_vertices = 1) out;; layout(location = 0, stream = 2) out float v; | PROPERTY GS_INPUT_PRIMITIVE POINTS; PROPERTY GS_OUTPUT_PRIMITIVE POINTS; PROPERTY GS_MAX_OUTPUT_VERTICES 1; PROPERTY GS_INVOCATIONS 1
