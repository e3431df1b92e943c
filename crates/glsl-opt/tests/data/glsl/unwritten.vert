#version 120
// optimize: for GLSL
varying vec2 places[2];

void main() {
    vec4 undefined;
    gl_Position = undefined;
    places[1] = undefined.xy;
}
// ----
#version 120

varying vec2 places[2];

void main() {
    places[0] = vec2(0.0);
    gl_Position = vec4(0.0);
}
