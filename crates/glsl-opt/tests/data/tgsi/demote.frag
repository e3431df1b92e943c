#version 450
#extension GL_EXT_demote_to_helper_invocation : require
// A demoted invocation takes part in derivatives, writes nothing, and is dropped at the end.
layout(binding = 0) buffer Data { float slope; uint count; };
layout(location = 0) in vec2 at;
layout(location = 0) out float color;
void main() {
    if (at.x < 0.0) demote;
    slope = dFdx(at.y);
    if (at.y < 0.0) return;
    atomicAdd(count, 1u);
    color = float(gl_HelperInvocation);
}
// ----
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL SV[0], HELPER_INVOCATION
DCL OUT[0], COLOR
DCL BUFFER[0]
DCL TEMP[0..1]
IMM[0] UINT32 {0, 4, 1, 1065353216}
  0: FSLT TEMP[0].x, IN[0].xxxx, IMM[0].xxxx
  1: DDX TEMP[0].y, IN[0].yyyy
  2: NOT TEMP[0].z, TEMP[0].xxxx
  3: UIF TEMP[0].zzzz :5
  4:   STORE BUFFER[0].x, IMM[0].xxxx, TEMP[0].yyyy
  5: ENDIF
  6: FSLT TEMP[0].y, IN[0].yyyy, IMM[0].xxxx
  7: UIF TEMP[0].yyyy :10
  8:   I2F TEMP[0].y, TEMP[0].xxxx
  9:   KILL_IF TEMP[0].yyyy
 10: ELSE :19
 11:   UIF TEMP[0].zzzz :13
 12:     ATOMUADD TEMP[1].x, BUFFER[0], IMM[0].yyyy, IMM[0].zzzz
 13:   ENDIF
 14:   USNE TEMP[0].y, SV[0].xxxx, IMM[0].xxxx
 15:   I2F TEMP[0].z, TEMP[0].xxxx
 16:   KILL_IF TEMP[0].zzzz
 17:   OR TEMP[0].x, TEMP[0].xxxx, TEMP[0].yyyy
 18:   AND TEMP[0].x, TEMP[0].xxxx, IMM[0].wwww
 19: ENDIF
 20: MOV OUT[0].x, TEMP[0].xxxx
 21: END
