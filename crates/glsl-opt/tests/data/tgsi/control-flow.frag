#version 330
// There is no call, `switch`, `continue` or early return, and each branch names its target.
uniform int count, mode;
uniform sampler2D map;
in vec2 uv;
out vec4 color;
vec4 fetch(int i) {
    switch (mode) {
    case 0: return texelFetch(map, ivec2(i), 0);
    default: return textureLod(map, uv, float(i));
    }
}
void main() {
    color = vec4(0);
    for (int i = 0; i < count; i++) {
        if (i == 2) continue;
        color += fetch(i);
    }
}
// ----
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
DCL SAMP[0]
DCL SVIEW[0], 2D, FLOAT
DCL CONST[0][0..1]
DCL TEMP[0..4]
IMM[0] UINT32 {0, 2, 1, 0}
  0: MOV TEMP[0], IMM[0].xxxx
  1: MOV TEMP[1].x, IMM[0].xxxx
  2: USEQ TEMP[1].y, CONST[0][1].xxxx, IMM[0].xxxx
  3: USNE TEMP[1].z, CONST[0][1].xxxx, IMM[0].xxxx
  4: BGNLOOP :26
  5:   ISGE TEMP[1].w, TEMP[1].xxxx, CONST[0][0].xxxx
  6:   UIF TEMP[1].wwww :8
  7:     BRK
  8:   ENDIF
  9:   USNE TEMP[1].w, TEMP[1].xxxx, IMM[0].yyyy
 10:   UIF TEMP[1].wwww :24
 11:     UIF TEMP[1].yyyy :15
 12:       MOV TEMP[4].xy, TEMP[1].xxxx
 13:       MOV TEMP[4].w, IMM[0].xxxx
 14:       TXF TEMP[2], TEMP[4].xyyw, SAMP[0], 2D
 15:     ENDIF
 16:     UIF TEMP[1].zzzz :20
 17:       I2F TEMP[4].w, TEMP[1].xxxx
 18:       MOV TEMP[4].xy, IN[0].xyyy
 19:       TXL TEMP[3], TEMP[4].xyyw, SAMP[0], 2D
 20:     ELSE :22
 21:       MOV TEMP[3], TEMP[2]
 22:     ENDIF
 23:     ADD TEMP[0], TEMP[0], TEMP[3]
 24:   ENDIF
 25:   UADD TEMP[1].x, TEMP[1].xxxx, IMM[0].zzzz
 26: ENDLOOP :4
 27: MOV OUT[0], TEMP[0]
 28: END
