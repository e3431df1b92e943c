#version 300 es
precision mediump float;
uniform sampler2D image;
in highp vec2 place;
out vec4 color;
const highp float large = 1e6;

void main() {
    precision lowp float;
    float dim = 0.5;
    color = texture(image, place) * dim + color * (large * 2.0);
}
// ----
(glsl-ir 1)
(stage frag)
(language 300 es)
(uniform sampler2D image (binding 0) lowp assigned_binding)
(input vec2 place (location 0) highp assigned_location keep)
(output vec4 color (location 0) mediump assigned_location)
(function main ()
  (let (float dim lowp) 0.5)
  (assign color (highp add (lowp mul (lowp texture sample image place) dim) (highp mul color (highp 2000000.0)))))
