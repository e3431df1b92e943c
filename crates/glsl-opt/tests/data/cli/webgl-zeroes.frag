// run: --api webgl1 --emit glsl
precision mediump float;
uniform vec4 flame;
void main() {
    vec4 glow;
    if (flame.a > 0.5) glow = flame;
    gl_FragColor = glow;
}
// ----
status 0
#version 100
precision mediump float;

uniform vec4 flame;

void main() {
    vec4 glow;
    if (flame.w > 0.5) {
        glow = flame;
    } else {
        glow = vec4(0.0);
    }
    gl_FragColor = glow;
}
