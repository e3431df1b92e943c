#version 460
void main() { gl_Position = vec4(gl_DrawID); } //~ error: TGSI does not support `gl_DrawID`
