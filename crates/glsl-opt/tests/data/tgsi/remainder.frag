#version 330
// A sum does not take a lowered `mod` apart: added to a great `time` first, `uv` would lose its digits.
uniform float time;
in vec2 uv;
out float color;
void main() { color = mod(time, 32.0) + mod(uv.x, 32.0) + uv.y; }
