#version 450
// target: vulkan
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D pictures[];
layout(location = 0) flat in int index;
layout(location = 0) out vec4 color;
void main() { color = texture(pictures[index], vec2(0)); }
// ---- error
error: robust access cannot clamp this index: the array has no length that a shader can ask for
 --> unbounded.frag:7:15
  |
7 | void main() { color = texture(pictures[index], vec2(0)); }
  |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
