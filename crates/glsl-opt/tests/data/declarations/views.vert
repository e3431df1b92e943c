#version 310 es
// target: opengl
#extension GL_OVR_multiview : require
// row: num_views: layout($WORD = 2) in;
// row: invariant: $WORD gl_Position;
$ROW
void main() { gl_Position = vec4(1); }
// ----
layout($WORD = 2) in;
  num_views:  | layout(num_views = 2) in; | -
$WORD gl_Position;
  invariant: OpMemberDecorate %gl_PerVertex 0 Invariant | invariant gl_Position; | 
