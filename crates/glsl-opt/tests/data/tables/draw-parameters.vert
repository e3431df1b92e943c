#version 460
// refused by: TGSI
void main() { gl_Position = vec4(gl_BaseVertex, gl_BaseInstance, gl_DrawID, 1); }
