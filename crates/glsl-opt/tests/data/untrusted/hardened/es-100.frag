#version 100
precision mediump float;
uniform sampler2D pictures[2];
void main() {
    float weights[3];
    for (int i = 0; i < 2; i++) gl_FragColor += texture2D(pictures[i], vec2(weights[i + 1]));
}
