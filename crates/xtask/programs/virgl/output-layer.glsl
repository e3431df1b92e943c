#version 450
#ifdef GEOM
layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;
uniform vec4 counting;
flat out float shade;
void main() {
    for (int layer = 1; layer <= int(counting.z); layer++) {
        for (int i = 0; i < 3; i++) {
            gl_Position = gl_in[i].gl_Position;
            gl_Layer = layer;
            shade = 100.0 * layer;
            EmitVertex();
        }
        EndPrimitive();
    }
}
#endif

#ifdef FRAG
flat in float shade;
out vec4 color;
void main() { color = vec4(shade, gl_Layer, 0, 1); }
#endif

#ifdef CHECK
uniform sampler2DArray color;
out float failed;
void main() {
    failed = 0.0;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    EXPECT(texelFetch(color, ivec3(pixel, 0), 0), vec4(pixel, 0, 0));
    EXPECT(texelFetch(color, ivec3(pixel, 1), 0), vec4(100, 1, 0, 1));
    EXPECT(texelFetch(color, ivec3(pixel, 2), 0), vec4(200, 2, 0, 1));
}
#endif
