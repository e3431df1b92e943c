#version 450
// run: --check -Wuninitialized
layout(location = 0) out float shade;
void main() {
    float gain;
    if (gl_FrontFacing) gain = 2.0;
    shade = gl_FragCoord.x * gain;
}
// ----
status 0
warning: `gain` may be read before it is written
 --> uninitialized.frag:7:30
  |
7 |     shade = gl_FragCoord.x * gain;
  |                              ^^^^

