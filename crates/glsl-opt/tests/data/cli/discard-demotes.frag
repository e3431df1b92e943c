#version 450
// run: --target-env vulkan1.3 --emit glsl
layout(binding = 0) uniform sampler2D map;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;
void main() {
    vec2 moved = at;
    if (at.y > 0.9) { discard; moved = at.yx; }
    color = texture(map, moved);
}
// ----
status 0
#version 450
#extension GL_EXT_demote_to_helper_invocation : enable

layout(binding = 0) uniform sampler2D map;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;

void main() {
    vec2 moved;
    if (at.y > 0.9) {
        demote;
        moved = at.yx;
    } else {
        moved = at;
    }
    color = texture(map, moved);
}
