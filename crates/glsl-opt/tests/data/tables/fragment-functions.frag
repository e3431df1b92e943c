#version 450
layout(location = 0) in vec4 v;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
void main() {
    color = interpolateAtCentroid(v) + vec4(gl_PointCoord, textureQueryLod(image, v.xy));
    color += dFdxCoarse(v) + dFdyCoarse(v) + dFdyFine(v) + fwidthFine(v);
    if (!gl_FrontFacing) color = -color;
}
