// program: the shader must allow the equation
// option: from-opengl
// state: blend=screen
// shader: frag
#version 320 es
layout(blend_support_darken) out;
out mediump vec4 color;
void main() { color = vec4(0.5); }
// ---- error
error: the fragment shader lacks `layout(blend_support_screen) out`
