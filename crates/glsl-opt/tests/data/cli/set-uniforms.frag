// run: --emit glsl --set taps=2 --set look.tint=1,0.5,1,1
#version 330
uniform int taps;
uniform Look { vec4 tint; float gain; } look;
in vec4 samples[4];
out vec4 color;
void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < taps; i++) sum += samples[i];
    color = sum * look.tint * look.gain;
}
// ----
status 0
#version 330

uniform Look {
    vec4 tint;
    float gain;
} look;

in vec4 samples[4];
out vec4 color;

void main() {
    color = (samples[0] + samples[1]) * vec4(1.0, 0.5, 1.0, 1.0) * look.gain;
}
