// program: the same passes serve TGSI
// option: tgsi
// state: two-sided planes=1 alpha=equal window
// state: unclamped-vertices flat
// shader: vert
void main() { gl_Position = gl_Vertex; gl_FrontColor = gl_Color; gl_BackColor = -gl_Color; gl_TexCoord[0] = gl_TexCoord[1] = gl_MultiTexCoord0; }
// shader: frag
void main() { gl_FragColor = gl_Color + gl_TexCoord[0] * gl_TexCoord[1]; }
// ----
; two-sided planes=1 alpha=equal window
VERT
PROPERTY NUM_CLIPDIST_ENABLED 1
DCL IN[0]
DCL IN[1]
DCL IN[2]
DCL OUT[0], POSITION
DCL OUT[1], COLOR
DCL OUT[2], CLIPDIST[0]
DCL OUT[3], TEXCOORD[0]
DCL OUT[4], TEXCOORD[1]
DCL OUT[5], GENERIC[0]
DCL CONST[0][0]
DCL TEMP[0]
  0: MOV OUT[0].xzw, IN[0].xxzw
  1: MOV OUT[0].y, -IN[0].yyyy
  2: MOV_SAT OUT[1], IN[1]
  3: MOV_SAT OUT[5], -IN[1]
  4: MOV OUT[3], IN[2]
  5: MOV OUT[4], IN[2]
  6: DP4 TEMP[0].x, IN[0], CONST[0][0]
  7: MOV OUT[2].x, TEMP[0].xxxx
  8: END
FRAG
PROPERTY FS_COLOR0_WRITES_ALL_CBUFS 1
DCL IN[0], COLOR, COLOR
DCL IN[1], TEXCOORD[0], PERSPECTIVE
DCL IN[2], TEXCOORD[1], PERSPECTIVE
DCL IN[3], GENERIC[0], PERSPECTIVE
DCL IN[4], FACE, CONSTANT
DCL OUT[0], COLOR
DCL CONST[0][0]
DCL TEMP[0..1]
IMM[0] UINT32 {0, 0, 0, 0}
  0: FSLT TEMP[0].x, IMM[0].xxxx, IN[4].xxxx
  1: UCMP TEMP[0], TEMP[0].xxxx, IN[0], IN[3]
  2: MAD TEMP[0], IN[1], IN[2], TEMP[0]
  3: FSNE TEMP[1].x, TEMP[0].wwww, CONST[0][0].xxxx
  4: I2F TEMP[1].x, TEMP[1].xxxx
  5: KILL_IF TEMP[1].xxxx
  6: MOV OUT[0], TEMP[0]
  7: END
; unclamped-vertices flat
VERT
DCL IN[0]
DCL IN[1]
DCL IN[2]
DCL OUT[0], POSITION
DCL OUT[1], COLOR
DCL OUT[2], BCOLOR
DCL OUT[3], TEXCOORD[0]
DCL OUT[4], TEXCOORD[1]
  0: MOV OUT[0], IN[0]
  1: MOV OUT[1], IN[1]
  2: MOV OUT[2], -IN[1]
  3: MOV OUT[3], IN[2]
  4: MOV OUT[4], IN[2]
  5: END
FRAG
PROPERTY FS_COLOR0_WRITES_ALL_CBUFS 1
DCL IN[0], COLOR, CONSTANT
DCL IN[1], TEXCOORD[0], PERSPECTIVE
DCL IN[2], TEXCOORD[1], PERSPECTIVE
DCL OUT[0], COLOR
  0: MAD OUT[0], IN[1], IN[2], IN[0]
  1: END
