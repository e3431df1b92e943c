#version 450
// target: opengl
// row: vertices: layout($WORD = 5) out; layout(location = 0) out float v[];
// row: patch: layout(vertices = 3) out; layout(location = 0) $WORD out float v[3];
$ROW
void main() { v[gl_InvocationID] = 1.0; }
// ----
layout($WORD = 5) out; layout(location = 0) out float v[];
  vertices: OpExecutionMode %main OutputVertices 5 | layout(vertices = 5) out;; layout(location = 0) out float v[5]; | PROPERTY TCS_VERTICES_OUT 5; DCL OUT[][0], GENERIC[0]; DCL ADDR[0]; DCL ADDR[1]
layout(vertices = 3) out; layout(location = 0) $WORD out float v[3];
  patch: OpExecutionMode %main OutputVertices 3; OpDecorate %v Patch | layout(vertices = 3) out;; layout(location = 0) patch out float v[3]; | PROPERTY TCS_VERTICES_OUT 3; DCL OUT[0], PATCH[0]; DCL OUT[1], PATCH[1]; DCL OUT[2], PATCH[2]; DCL TEMP[0]
