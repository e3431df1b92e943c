#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
struct Light { vec3 position; float radius; };
void main() {
    Light light = Light(vec3(0.0), 1.0);
    color = vec4(light.positon, 1.0);
}
// ---- error
error: `Light` has no member `positon`
 --> misspelt-member.frag:7:24
  |
7 |     color = vec4(light.positon, 1.0);
  |                        ^^^^^^^
  |
  = note: did you mean `position`?

