#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Scene { float time; } scene;
void main() {
    color = vec4(Scene.time);
}
// ---- error
error: `Scene` is the name of a block, not of its instance
 --> block-name-for-instance.frag:6:18
  |
6 |     color = vec4(Scene.time);
  |                  ^^^^^
  |
  = note: did you mean `scene`?

