// Inlining moves each call below the member of its name. The image keeps its memory qualifiers as a parameter.
// optimize: yes
#version 450
#extension GL_KHR_shader_subgroup_clustered : require
layout(local_size_x = 4) in;
layout(binding = 0, rgba8) coherent readonly uniform image2D image;
layout(std430, binding = 1) buffer Data { int n; };
int count() {
    barrier();
    return subgroupClusteredAdd(n, 4u) + imageSize(image).x;
}
layout(binding = 2) uniform Names { int barrier, subgroupClusteredAdd, imageSize; };
void main() { n = count() * barrier * subgroupClusteredAdd * imageSize; }
// ----
#version 450
#extension GL_KHR_shader_subgroup_clustered : enable

layout(local_size_x = 4) in;

void barrier_1() {
    barrier();
}

int subgroupClusteredAdd_1(int t1) {
    int t2 = subgroupClusteredAdd(t1, 4u);
    return t2;
}

ivec2 imageSize_1(coherent readonly writeonly image2D t1) {
    return imageSize(t1);
}

layout(rgba8, binding = 0) coherent readonly uniform image2D image;

layout(std430, binding = 1) buffer Data {
    int n;
};

layout(std140, binding = 2) uniform Names {
    int barrier;
    int subgroupClusteredAdd;
    int imageSize;
};

void main() {
    barrier_1();
    int t1 = subgroupClusteredAdd_1(n);
    ivec2 t2 = imageSize_1(image);
    n = (t1 + t2.x) * barrier * subgroupClusteredAdd * imageSize;
}
