#version 110
// target: opengl
varying vec4 v;
void main() { gl_FragColor = noise4(v) + vec4(noise3(v), noise1(v)) + noise2(v).xyxy; }
