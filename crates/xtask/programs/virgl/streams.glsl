#version 450
#ifdef GEOM
layout(triangles) in;
layout(points, max_vertices = 32) out;
layout(stream = 0) flat out float drawn;
layout(stream = 1, xfb_offset = 0) out vec4 aside;
void main() {
    for (int i = 0; i < 16; i++) {
        gl_Position = vec4(vec2(i % 4, i / 4) / 2.0 - 0.75, 0, 1);
        drawn = float(i);
        EmitStreamVertex(0);
        aside = vec4(-1);
        EmitStreamVertex(1);
    }
}
#endif

#ifdef FRAG
flat in float drawn;
out float failed;
void main() {
    failed = 0.0;
    EXPECT(drawn, floor(gl_FragCoord.x) + 4.0 * floor(gl_FragCoord.y));
}
#endif
