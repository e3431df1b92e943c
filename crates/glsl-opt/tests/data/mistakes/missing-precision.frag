// target: opengl
#version 300 es
in vec2 uv;
out vec4 color;
void main() {
    float x = uv.x;
    color = vec4(x);
}
// ---- error
error: `vec2` needs a precision here, or a `precision highp float;` before it
 --> missing-precision.frag:3:9
  |
3 | in vec2 uv;
  |         ^^

