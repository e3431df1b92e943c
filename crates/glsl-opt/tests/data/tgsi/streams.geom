#version 450
// Each lane of an output has its stream.
layout(points) in;
layout(points, max_vertices = 3) out;
layout(location = 0) out vec4 first;
layout(location = 1, stream = 1) out vec2 low;
layout(location = 1, component = 2, stream = 2) out float high;
layout(location = 2, stream = 2) out Block { vec4 member; };
void main() {
    first = gl_in[0].gl_Position;
    EmitStreamVertex(0);
    low = gl_in[0].gl_Position.xy;
    EmitStreamVertex(1);
    high = 1.0;
    member = vec4(2);
    EmitStreamVertex(2);
}
