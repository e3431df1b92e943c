// program: descriptors and offsets
// option: from-opengl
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
