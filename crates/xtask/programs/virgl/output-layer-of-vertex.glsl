#version 450
#ifdef VERT
#extension GL_ARB_shader_viewport_layer_array : require
uniform vec4 counting;
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    gl_Layer = int(counting.z);
}
#endif

#ifdef FRAG
out vec4 color;
void main() { color = vec4(7); }
#endif

#ifdef CHECK
uniform sampler2DArray color;
out float failed;
void main() {
    failed = 0.0;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    EXPECT(texelFetch(color, ivec3(pixel, 0), 0), vec4(pixel, 0, 0));
    EXPECT(texelFetch(color, ivec3(pixel, 2), 0), vec4(7));
}
#endif
