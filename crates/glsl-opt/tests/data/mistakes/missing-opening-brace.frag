#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main()
    vec2 p = uv;
    color = p.xyxy;
}
// ---- error
error: expected `{`, found the keyword `vec2`
 --> missing-opening-brace.frag:4:12
  |
4 | void main()
  |            ^

