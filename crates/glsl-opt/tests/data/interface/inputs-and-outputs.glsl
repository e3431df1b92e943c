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
// ----
ProgramInput 0: name="pose[0]" ty=0x8B5A array_size=2 referenced_by=Stages(1) location=Some(4) location_stride=2
ProgramInput 1: name="cell" ty=0x8B53 array_size=1 referenced_by=Stages(1) location=Some(1) location_stride=1 location_component=2
ProgramInput 2: name="gl_VertexID" ty=0x1404 array_size=1 referenced_by=Stages(1) location_stride=1
ProgramOutput 0: name="factor" ty=0x8B52 array_size=1 referenced_by=Stages(2) location=Some(0) location_stride=1 location_index=Some(1)
ProgramOutput 1: name="color" ty=0x8B52 array_size=1 referenced_by=Stages(2) location=Some(0) location_stride=1 location_index=Some(0)
ProgramOutput 2: name="gl_FragDepth" ty=0x1406 array_size=1 referenced_by=Stages(2) location_stride=1
pose[1]: ProgramInput index=None location=Some(6)
ProgramInput 0: name="Corner.basis" ty=0x8B5A array_size=1 referenced_by=Stages(8) location=Some(3) location_stride=2
ProgramInput 1: name="Corner.weight" ty=0x1406 array_size=1 referenced_by=Stages(8) location=Some(5) location_stride=1
ProgramInput 2: name="normals[0]" ty=0x8B51 array_size=32 referenced_by=Stages(8)
ProgramInput 3: name="gl_InvocationID" ty=0x1404 array_size=1 referenced_by=Stages(8) location_stride=1
ProgramInput 4: name="gl_PerVertex.gl_Position" ty=0x8B52 array_size=1 referenced_by=Stages(8) location_stride=1
ProgramOutput 0: name="uvs[0]" ty=0x8B50 array_size=2 referenced_by=Stages(8) location=Some(1)
ProgramOutput 1: name="pair.a" ty=0x8B50 array_size=1 referenced_by=Stages(8) location=Some(5) location_stride=1 is_per_patch=true
ProgramOutput 2: name="pair.b" ty=0x8B50 array_size=1 referenced_by=Stages(8) location=Some(6) location_stride=1 is_per_patch=true
ProgramOutput 3: name="gl_PerVertex.gl_Position" ty=0x8B52 array_size=1 referenced_by=Stages(8) location_stride=1
ProgramOutput 4: name="gl_TessLevelInner[0]" ty=0x1406 array_size=2 referenced_by=Stages(8) location_stride=1 is_per_patch=true
pose[1]:
