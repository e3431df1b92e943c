// run: --api webgl1 --emit glsl --error-format short
uniform float frame;
float seconds = frame / 60.0;
void main() { gl_Position = vec4(seconds); }
// ----
status 0
#version 100

uniform float frame;

void main() {
    gl_Position = vec4(frame / 60.0);
}
webgl-computed-global.vert:3:17: warning: GLSL ES wants a constant here, though WebGL does not
