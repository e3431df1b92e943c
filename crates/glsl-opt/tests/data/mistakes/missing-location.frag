#version 450
out vec4 color;
void main() {
    color = vec4(1.0);
}
// ---- error
error: output `color` needs a `layout(location = ...)` in Vulkan GLSL
 --> missing-location.frag:2:10
  |
2 | out vec4 color;
  |          ^^^^^

