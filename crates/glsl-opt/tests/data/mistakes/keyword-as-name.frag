#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    vec4 sample = vec4(uv, uv);
    color = sample;
}
// ---- error
error: `sample` is a keyword, so it cannot be a name
 --> keyword-as-name.frag:5:10
  |
5 |     vec4 sample = vec4(uv, uv);
  |          ^^^^^^

