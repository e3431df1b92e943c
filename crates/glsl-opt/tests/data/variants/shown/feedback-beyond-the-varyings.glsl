// program: a copy may lie past what the fragment shader can read, and TGSI's is clamped too
// option: tgsi
// option: api gl2.1
// option: limit MaxVaryingVectors 1
// option: capture gl_FrontColor
// state: default
// shader: vert
varying vec4 tint;
void main() { gl_Position = tint = gl_Vertex; gl_FrontColor = gl_Color; }
// shader: frag
varying vec4 tint;
void main() { gl_FragColor = tint; }
// ----
; default
VERT
DCL IN[0]
DCL IN[1]
DCL OUT[0], POSITION
DCL OUT[1], GENERIC[0]
DCL OUT[2], GENERIC[1]
  0: MOV OUT[1], IN[0]
  1: MOV OUT[0], IN[0]
  2: MOV_SAT OUT[2], IN[1]
  3: END
FRAG
PROPERTY FS_COLOR0_WRITES_ALL_CBUFS 1
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
  0: MOV OUT[0], IN[0]
  1: END
