#version 330
// optimize: no
// A store that takes several instructions must not read what it has already written.
in vec4 v;
out vec4 color;
void main() {
    vec2 p = v.xy;
    p = vec2(v.z, p.x);
    mat2 m = mat2(v);
    m = mat2(m[1], m[0]);
    color = vec4(p, m[1]);
}
// ----
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
DCL TEMP[0..1]
  0: MOV TEMP[0].xyz, IN[0].xyzz
  1: MOV TEMP[0].w, TEMP[0].xxxx
  2: MOV TEMP[0].xy, TEMP[0].zwww
  3: MOV TEMP[0].zw, IN[0].xxxy
  4: MOV TEMP[1].xy, IN[0].zwww
  5: MOV TEMP[1].zw, TEMP[1].xxxy
  6: MOV TEMP[1].xy, TEMP[0].zwww
  7: MOV TEMP[0].zw, TEMP[1].zzzw
  8: MOV OUT[0].xy, TEMP[0].xyyy
  9: MOV OUT[0].zw, TEMP[1].xxxy
 10: END
