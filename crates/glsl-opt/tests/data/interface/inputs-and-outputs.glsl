// program: attributes and colours show their locations
// option: attribute pose 4
// shader: vert
#version 440
in mat2 pose[2];
in vec4 unused;
layout(location = 1, component = 2) in ivec2 cell;
out float between;
void main() { gl_Position = vec4(pose[1][0], cell + gl_VertexID); between = 1.0; }
// shader: frag
#version 440
in float between;
layout(location = 0, index = 1) out vec4 factor;
layout(location = 0) out vec4 color;
void main() { factor = color = gl_FragCoord; gl_FragDepth = between; }
// look up: pose[1]
// program: other varyings show only a location that the source gives
// option: separable
// shader: tesc
#version 320 es
layout(vertices = 2) out;
struct Pair { vec2 a, b; };
layout(location = 3) in Corner { mat2 basis; float weight; } corners[];
in vec3 normals[];
layout(location = 1) out vec2 uvs[];
layout(location = 5) patch out Pair pair;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position * corners[0].weight;
    uvs[gl_InvocationID] = pair.b = normals[0].xy;
    gl_TessLevelInner[0] = 1.0;
}
