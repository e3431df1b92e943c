// Matrices become multiply-adds that end in the output, and colours are clamped.
uniform vec3 sun;
void main() {
    gl_Position = ftransform();
    gl_FrontColor = gl_Color * dot(normalize(gl_NormalMatrix * gl_Normal), sun);
    gl_TexCoord[1].xy = gl_MultiTexCoord0.yx;
    gl_PointSize = 1.0 + gl_Vertex.w;
}
// ----
VERT
DCL IN[0]
DCL IN[1]
DCL IN[2]
DCL IN[3]
DCL OUT[0], POSITION
DCL OUT[1], COLOR
DCL OUT[2], PSIZE
DCL OUT[3], TEXCOORD[0]
DCL OUT[4], TEXCOORD[1]
DCL CONST[0][0..7]
DCL TEMP[0]
IMM[0] UINT32 {1065353216, 0, 0, 0}
  0: MUL TEMP[0], CONST[0][1], IN[0].xxxx
  1: MAD TEMP[0], CONST[0][2], IN[0].yyyy, TEMP[0]
  2: MAD TEMP[0], CONST[0][3], IN[0].zzzz, TEMP[0]
  3: MAD OUT[0], CONST[0][4], IN[0].wwww, TEMP[0]
  4: MUL TEMP[0].xyz, CONST[0][5].xyzz, IN[1].xxxx
  5: MAD TEMP[0].xyz, CONST[0][6].xyzz, IN[1].yyyy, TEMP[0].xyzz
  6: MAD TEMP[0].xyz, CONST[0][7].xyzz, IN[1].zzzz, TEMP[0].xyzz
  7: DP3 TEMP[0].w, TEMP[0].xyzz, TEMP[0].xyzz
  8: RSQ TEMP[0].w, TEMP[0].wwww
  9: MUL TEMP[0].xyz, TEMP[0].xyzz, TEMP[0].wwww
 10: DP3 TEMP[0].x, TEMP[0].xyzz, CONST[0][0].xyzz
 11: MUL_SAT OUT[1], IN[2], TEMP[0].xxxx
 12: MOV OUT[4].xy, IN[3].yxxx
 13: ADD TEMP[0].x, IN[0].wwww, IMM[0].xxxx
 14: MOV OUT[2].x, TEMP[0].xxxx
 15: END
