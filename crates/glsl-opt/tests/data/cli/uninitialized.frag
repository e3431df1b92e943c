#version 450
// run: --check -Wuninitialized
layout(location = 0) out float shade;
void main() {
    float gain;
    if (gl_FrontFacing) gain = 2.0;
    shade = gl_FragCoord.x * gain;
}
