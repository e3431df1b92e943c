#version 450
void main() {
    gl_Position = vec4(gl_VertexID);
}
// ---- error
error: `gl_VertexID` does not exist in Vulkan GLSL
 --> vertex-id-in-vulkan.vert:3:24
  |
3 |     gl_Position = vec4(gl_VertexID);
  |                        ^^^^^^^^^^^
  |
  = note: use `gl_VertexIndex`

