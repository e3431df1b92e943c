#version 450
void main() {
    gl_FragColor = vec4(1.0);
}
// ---- error
error: `gl_FragColor` does not exist in GLSL 4.50
 --> frag-color-in-core.frag:3:5
  |
3 |     gl_FragColor = vec4(1.0);
  |     ^^^^^^^^^^^^
  |
  = note: use an output of the shader's own, as in `layout(location = 0) out vec4 color;`

