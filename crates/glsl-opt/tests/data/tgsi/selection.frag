#version 330
// Modifiers, saturation, comparisons with zero and discards need no instructions of their own.
uniform sampler2D map;
uniform vec4 tint;
in vec4 uv;
out vec4 color;
void main() {
    vec4 texel = textureProj(map, uv);
    if (texel.a < 0.0) discard;
    color.rg = clamp(tint.xy - abs(texel.xy) * uv.w, 0.0, 1.0);
    color.b = uv.x > 0.0 ? texel.b : -tint.z;
    color.a = mix(float(uv.y < tint.w), step(0.5, uv.z), dot(tint.xy, uv.xy));
}
// ----
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
DCL SAMP[0]
DCL SVIEW[0], 2D, FLOAT
DCL CONST[0][0]
DCL TEMP[0]
IMM[0] UINT32 {1056964608, 0, 0, 0}
  0: TXP TEMP[0], IN[0].xyyw, SAMP[0], 2D
  1: KILL_IF TEMP[0].wwww
  2: MAD_SAT OUT[0].xy, -|TEMP[0].xyyy|, IN[0].wwww, CONST[0][0].xyyy
  3: CMP OUT[0].z, -IN[0].xxxx, TEMP[0].zzzz, -CONST[0][0].zzzz
  4: SLT TEMP[0].x, IN[0].yyyy, CONST[0][0].wwww
  5: SGE TEMP[0].y, IN[0].zzzz, IMM[0].xxxx
  6: DP2 TEMP[0].z, CONST[0][0].xyyy, IN[0].xyyy
  7: LRP OUT[0].w, TEMP[0].zzzz, TEMP[0].yyyy, TEMP[0].xxxx
  8: END
