#version 450

layout(points, invocations = 2) in;
layout(triangle_strip, max_vertices = 4) out;

layout(location = 0) in float number[];
layout(location = 0) out vec4 shade;

void main() {
    for (int corner = 0; corner < 4; corner++) {
        vec2 place = vec2(float(gl_InvocationID + corner % 2) / 2.0, corner / 2);
        shade = vec4(place, gl_InvocationID, number[0]);
        gl_Position = gl_in[0].gl_Position + vec4(2.0 * place, 0.0, 0.0);
        EmitVertex();
    }
    EndPrimitive();
}
