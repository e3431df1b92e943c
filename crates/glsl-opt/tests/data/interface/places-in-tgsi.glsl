// program: registers, which each stage has to itself
// option: tgsi
// shader: vert
#version 430 compatibility
struct Light { vec3 color; sampler2D maps[2]; };
uniform mat3 turns[2];
uniform float both, dead;
layout(std140) uniform Bone { vec4 pose; } bones[2];
layout(location = 5) in vec4 offset;
void main() { gl_Position = gl_Vertex + offset + bones[1].pose + turns[1][2].x * both; float unused = dead; }
// shader: frag
#version 430 compatibility
struct Light { vec3 color; sampler2D maps[2]; };
uniform Light lights[2];
uniform float both;
layout(binding = 2) uniform atomic_uint count;
layout(rgba8) uniform writeonly image2D picture;
buffer Sums { float sum; };
void main() {
    gl_FragColor = texture(lights[1].maps[1], lights[0].color.xy);
    imageStore(picture, ivec2(atomicCounterIncrement(count)), vec4(sum = both));
}
// ----
place: kind=UniformBuffer resource=Some(0) name="Bone[0]" array_size=1 stages=Stages(1) size=16 register=1
place: kind=UniformBuffer resource=Some(1) name="Bone[1]" array_size=1 stages=Stages(1) size=16 register=2
place: resource=Some(0) name="turns[0]" ty=0x8B5B array_size=2 stages=Stages(1)
place: resource=Some(1) name="both" ty=0x1406 array_size=1 stages=Stages(3) register=6
place: kind=Attribute resource=Some(0) name="offset" ty=0x8B52 array_size=1 stages=Stages(1) location=5 register=1
place: kind=Attribute resource=Some(1) name="gl_Vertex" ty=0x8B52 array_size=1 stages=Stages(1)
place: kind=StorageBuffer resource=Some(0) name="Sums" array_size=1 stages=Stages(2) size=16
place: resource=Some(4) name="lights[0].color" ty=0x8B51 array_size=1 stages=Stages(2)
place: kind=Sampler resource=Some(5) name="lights[0].maps[0]" ty=0x8B5E array_size=2 stages=Stages(2)
place: resource=Some(6) name="lights[1].color" ty=0x8B51 array_size=1 stages=Stages(2) register=3
place: kind=Sampler resource=Some(7) name="lights[1].maps[0]" ty=0x8B5E array_size=2 stages=Stages(2) register=2
place: kind=Image resource=Some(9) name="picture" ty=0x904D array_size=1 stages=Stages(2)
