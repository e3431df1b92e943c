#version 300 es
precision mediump float;
uniform sampler2D map;
void main() {
    texture(map, gl_FragCoord.xy, 1.0);
    texture2D(map, vec2(0)); //~ error: does not exist in GLSL ES 3.00
    bitCount(1); //~ error: needs `#version 310 es`
    gl_FragColor; //~ error: does not exist in GLSL ES 3.00
}
