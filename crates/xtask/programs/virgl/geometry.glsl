#version 450
#ifdef VERT
out Corner { vec2 number; float extra[2]; };
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[2]; };
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    gl_PointSize = 2.0 + gl_VertexID;
    gl_ClipDistance = float[](1.0, 5.0 + gl_VertexID);
    number = vec2(gl_VertexID, gl_InstanceID + 7);
    extra = float[](10.0 * gl_VertexID, 20.0 * gl_VertexID);
}
#endif

#ifdef GEOM
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 3) out;
in gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[2]; } gl_in[];
uniform vec4 counting;
in Corner { vec2 number; float extra[2]; } corners[];
flat out float verdict;
void main() {
    float failed = 0.0;
    int one = int(counting.y);
    EXPECT(corners[2].number, vec2(2, 7));
    EXPECT(corners[one + 1].extra[one], 40.0);
    EXPECT(corners[one].number.x + corners[one + 1].number.x, 3.0);
    EXPECT(vec2(gl_in[one].gl_PointSize, gl_in[2].gl_ClipDistance[one]), vec2(3, 7));
    EXPECT(gl_PrimitiveIDIn, 0);
    if (gl_InvocationID == 0) return;
    for (int i = 0; i < 3 * one; i++) {
        gl_Position = gl_in[i].gl_Position;
        gl_PrimitiveID = 9;
        gl_Layer = 0;
        verdict = failed;
        EmitVertex();
    }
    EndPrimitive();
}
#endif

#ifdef FRAG
flat in float verdict;
out float failed;
void main() {
    failed = verdict;
    EXPECT(gl_PrimitiveID, 9);
}
#endif
