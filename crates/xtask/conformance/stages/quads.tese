#version 450

layout(quads, equal_spacing, ccw) in;

layout(location = 0) in float doubled[];
layout(location = 1) patch in float total;
layout(location = 0) out vec4 shade;

void main() {
    shade = vec4(gl_TessCoord.xy, total, doubled[1]);
    gl_Position = gl_in[2].gl_Position + vec4(2.0 * gl_TessCoord.xy, 0.0, 0.0);
}
