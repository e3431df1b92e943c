#version 450
in float single; //~ error: an element for each vertex
in float pair[2];
in float triple[3]; //~ error: has 3 elements, for 2 vertices
in float open[];
int early() { return open.length(); } //~ error: before the layout
layout(lines) in;
const int late = open.length();
layout(points) in; //~ error: contradicts
layout(max_vertices = 100000) out; //~ error: the most is
layout(stream = 1) out Streamed { layout(stream = 2) float s; }; //~ error: must be its block's
layout(xfb_offset = 4) out double wide; //~ error: multiple of 8
in gl_PerVertex { vec4 gl_Position; } others[]; //~ error: `gl_in[]`
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[]; };
out float gl_ClipDistance[2]; //~ error: already declared by `gl_PerVertex`

void main() {
    gl_PointSize = 1.0; //~ error: left out
}
