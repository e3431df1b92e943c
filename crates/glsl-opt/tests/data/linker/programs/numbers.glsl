// program: what is left open fills the gaps, alike in both stages, and an initializer holds for both
// option: attribute weight 5
// option: output glow 0 0
// shader: vert
#version 430
layout(location = 0) in vec4 position;
in mat2 turn;
in float weight;
uniform float scale = 2.0;
layout(location = 0) uniform vec2 shift;
uniform sampler2D heights;
layout(location = 1) out float fade;
out vec2 corners[2];
void main() {
    gl_Position = position * scale + texture(heights, shift);
    fade = weight;
    corners = vec2[](turn[0], turn[1]);
}
// shader: frag
#version 430
in vec2 corners[2];
layout(location = 1) in float fade;
layout(binding = 0) uniform sampler2D colors;
uniform sampler2D heights;
uniform float scale;
out vec4 color;
out float glow;
void main() {
    color = texture(colors, corners[0]) + texture(heights, corners[1]);
    glow = fade * scale;
}
// ----
(glsl-ir 1)
(stage vert)
(language 430)
(input vec4 position (location 0))
(input mat2 turn (location 1) assigned_location)
(input float weight (location 5) assigned_location)
(uniform float scale (location 1) assigned_location (init 2.0))
(uniform vec2 shift (location 0))
(uniform sampler2D heights (binding 1) assigned_binding)
(output float fade (location 1))
(output (array vec2 2) corners (location 2) assigned_location)
(output vec4 gl_Position built_in)
(function main ()
  (assign gl_Position (add (mul position scale) (texture sample heights shift)))
  (assign fade weight)
  (assign corners (construct (array vec2 2) (element turn 0) (element turn 1))))
(glsl-ir 1)
(stage frag)
(language 430)
(input (array vec2 2) corners (location 2) assigned_location)
(input float fade (location 1))
(uniform sampler2D colors (binding 0))
(uniform sampler2D heights (binding 1) assigned_binding)
(uniform float scale (location 1) assigned_location (init 2.0))
(output vec4 color (location 1) assigned_location)
(output float glow (location 0) assigned_location)
(function main ()
  (assign color (add (texture sample colors (element corners 0)) (texture sample heights (element corners 1))))
  (assign glow (mul fade scale)))
