#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(uv.xg, 0.0, 1.0);
}
// ---- error
error: `vec2` has no components `xg`
 --> swizzle-of-mixed-sets.frag:5:21
  |
5 |     color = vec4(uv.xg, 0.0, 1.0);
  |                     ^^
  |
  = note: a swizzle takes up to four letters from one of `xy`, `rg` and `st`

