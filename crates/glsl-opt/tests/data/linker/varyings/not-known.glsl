// program: not one of two constants, a copy that is interpolated otherwise, or an operand of `interpolateAtCentroid`
// shader: vert
#version 400
in float x;
out float either, smoothed, resampled;
flat out float stepped;
void main() {
    either = 0.0;
    if (x > 0.0) either = 1.0;
    smoothed = stepped = x;
    resampled = 1.0;
}
// shader: frag
#version 400
in float either, smoothed, resampled;
flat in float stepped;
out vec4 color;
void main() { color = vec4(either, smoothed, stepped, interpolateAtCentroid(resampled)); }
// ----
(glsl-ir 1)
(stage vert)
(language 400)
(input float x (location 0) assigned_location)
(output float either (location 0) assigned_location)
(output float smoothed (location 1) assigned_location)
(output float resampled (location 2) assigned_location)
(output float stepped (location 3) flat assigned_location)
(function main ()
  (let %1 x)
  (assign either (csel (less 0.0 %1) 1.0 0.0))
  (assign smoothed %1)
  (assign resampled 1.0)
  (assign stepped %1))
(glsl-ir 1)
(stage frag)
(language 400)
(input float either (location 0) assigned_location)
(input float smoothed (location 1) assigned_location)
(input float resampled (location 2) assigned_location)
(input float stepped (location 3) flat assigned_location)
(output vec4 color (location 0) assigned_location)
(function main ()
  (let (float %1) (intrinsic interpolateAtCentroid resampled))
  (assign color (construct vec4 either smoothed stepped %1)))
