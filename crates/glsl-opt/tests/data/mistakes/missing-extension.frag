#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D maps[8];
void main() {
    color = texture(maps[nonuniformEXT(int(uv.x))], uv);
    color += texture(maps[nonuniformEXT(int(uv.y))], uv);
}
// ---- error
error: `nonuniformEXT` needs `#extension GL_EXT_nonuniform_qualifier : enable`
 --> missing-extension.frag:6:26
  |
6 |     color = texture(maps[nonuniformEXT(int(uv.x))], uv);
  |                          ^^^^^^^^^^^^^^^^^^^^^^^^

