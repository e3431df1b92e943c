#version 330
// A loop over a constant table is unrolled, and the table goes.
uniform sampler2D image;
in vec2 uv;
out vec4 color;
const float weights[3] = float[](0.25, 0.5, 0.25);
void main() {
    color = vec4(0.0);
    for (int i = 0; i < weights.length(); i++) color += weights[i] * texture(image, uv + vec2(i - 1, 0));
}
// ----
(glsl-ir 1)
(stage frag)
(language 330)
(uniform sampler2D image (binding 0) assigned_binding)
(input vec2 uv (location 0) assigned_location keep)
(output vec4 color (location 0) assigned_location)
(function main ()
  (let %1 uv)
  (assign color (add (add (mul (texture sample image (add %1 (vec2 -1.0 0.0))) 0.25) (mul (texture sample image %1) 0.5)) (mul (texture sample image (add %1 (vec2 1.0 0.0))) 0.25))))
