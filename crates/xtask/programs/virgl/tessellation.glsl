#version 450
#ifdef VERT
out float number;
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    number = float(gl_VertexID);
}
#endif

#ifdef TESC
layout(vertices = 3) out;
in float number[];
out vec2 doubled[];
patch out vec3 summary;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    doubled[gl_InvocationID] = vec2(2.0 * number[gl_InvocationID], number[2]);
    gl_TessLevelOuter[gl_InvocationID] = 2.0 + gl_InvocationID;
    barrier();
    if (gl_InvocationID == 0) {
        gl_TessLevelInner[0] = 3.0;
        summary = vec3(doubled[1].x + doubled[2].x, gl_PatchVerticesIn, gl_PrimitiveID);
    }
}
#endif

#ifdef TESE
layout(triangles, equal_spacing, cw) in;
uniform vec4 counting;
in vec2 doubled[];
patch in vec3 summary;
flat out float verdict;
void main() {
    float failed = 0.0;
    int one = int(counting.y);
    EXPECT(summary, vec3(6, 3, 0));
    EXPECT(doubled[one], vec2(2, 2));
    EXPECT(vec3(gl_TessLevelOuter[2], gl_TessLevelOuter[one], gl_TessLevelInner[0]), vec3(4, 3, 3));
    verdict = failed;
    gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;
}
#endif

#ifdef FRAG
flat in float verdict;
out float failed;
void main() { failed = verdict; }
#endif
