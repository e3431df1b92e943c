#version 450
void main() {
    gl_Position = gl_FragCoord;
}
// ---- error
error: `gl_FragCoord` does not exist in a vertex shader
 --> wrong-stage.vert:3:19
  |
3 |     gl_Position = gl_FragCoord;
  |                   ^^^^^^^^^^^^

