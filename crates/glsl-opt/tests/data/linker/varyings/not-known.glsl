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
