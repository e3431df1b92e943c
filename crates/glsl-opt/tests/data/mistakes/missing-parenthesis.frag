#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(normalize(vec3(uv, 1.0), 1.0);
}
// ---- error
error: expected `,` or `)`, found `;`
 --> missing-parenthesis.frag:5:47
  |
5 |     color = vec4(normalize(vec3(uv, 1.0), 1.0);
  |                 - this is not closed          ^

