layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = uv.xyxy;
}
// ---- error
error: Vulkan GLSL needs `#version 140` or later in the core profile, or `#version 310 es` or later
 --> missing-version.frag:1:1
  |
1 | layout(location = 0) in vec2 uv;
  | ^
  |
  = note: the file has no `#version` line
  = note: an OpenGL shader of any version can be translated with `--from-opengl`

