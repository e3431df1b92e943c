// run: --run --input uv=0.5,2 --input light.gain=3
#version 330
in vec2 uv;
uniform struct { float gain; } light;
out vec4 color;
void main() { color = vec4(uv * light.gain, 0, 1); }
// ----
status 0
color = 1.5, 6.0, 0.0, 1.0
