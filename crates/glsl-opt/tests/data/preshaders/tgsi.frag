// target: tgsi
#version 330
uniform sampler2D picture;
uniform struct { float power; vec3 tint; } lights[2];
uniform float last;
uniform Fog { vec4 color; float density; } fog;
in vec2 uv;
out vec4 color;
void main() { color = texture(picture, uv) * vec4(lights[1].tint * exp2(lights[1].power), sqrt(fog.density)) + last; }
// ----
// reads bytes 32 to 60 of ``: Uniform, constant buffer 0
// reads bytes 16 to 20 of `Fog`: Uniform, constant buffer 1
// writes bytes 80 to 96 of ``: Uniform, constant buffer 0
FRAG
DCL IN[0], GENERIC[0], PERSPECTIVE
DCL OUT[0], COLOR
DCL SAMP[0]
DCL SVIEW[0], 2D, FLOAT
DCL CONST[0][0..5]
DCL CONST[1][0..1]
DCL TEMP[0]
  0: TEX TEMP[0], IN[0].xyyy, SAMP[0], 2D
  1: MAD OUT[0], TEMP[0], CONST[0][5], CONST[0][4].xxxx
  2: END
