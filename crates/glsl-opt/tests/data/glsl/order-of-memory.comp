#version 460
// optimize: yes
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_ray_query : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float values[]; };
layout(binding = 1) buffer Out { uint flag; float message, seen; };
layout(binding = 2) uniform accelerationStructureEXT scene;
shared float tile[64];
rayQueryEXT query;
void main() {
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> first, second;
    // The first store is read by the load, and the two loads differ.
    tile[0] = 1.0;
    coopMatLoad(first, tile, 0, 8, 0);
    tile[0] = 2.0;
    coopMatLoad(second, tile, 0, 8, 0);
    // The store hides what was there.
    values[0] = 3.0;
    coopMatStore(first + second, values, 0, 8, 0);
    seen = values[0];

    // What is acquired is read again.
    float before = message;
    while (atomicLoad(flag, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire) == 0u) {}
    seen += message - before;

    // Each step changes what the query gives.
    rayQueryInitializeEXT(query, scene, 0, 0xFF, vec3(0), 0.0, vec3(1), 9.0);
    float nearest = rayQueryGetIntersectionTEXT(query, true), sum = 0.0;
    while (rayQueryProceedEXT(query)) sum += rayQueryGetIntersectionTEXT(query, false);
    seen += nearest * sum + rayQueryGetIntersectionTEXT(query, true);
}
// ----
#version 460
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_KHR_cooperative_matrix : enable
#extension GL_EXT_ray_query : enable
#pragma use_vulkan_memory_model

layout(local_size_x = 32) in;

layout(std430, binding = 0) buffer Data {
    float values[];
};

layout(std430, binding = 1) buffer Out {
    uint flag;
    float message;
    float seen;
};

layout(binding = 2) uniform accelerationStructureEXT scene;
shared float tile[64];
rayQueryEXT query;

void main() {
    tile[0] = 1.0;
    coopmat<float, 3, 8, 8, 2> t1;
    coopMatLoad(t1, tile, 0u, 8u, 0);
    coopmat<float, 3, 8, 8, 2> first = t1;
    tile[0] = 2.0;
    coopmat<float, 3, 8, 8, 2> t2;
    coopMatLoad(t2, tile, 0u, 8u, 0);
    coopmat<float, 3, 8, 8, 2> second = t2;
    values[0] = 3.0;
    coopmat<float, 3, 8, 8, 2> t3 = first + second;
    coopMatStore(t3, values, 0u, 8u, 0);
    seen = values[0];
    float before = message;
    uint t4;
    do {
        t4 = atomicLoad(flag, 1, 64, 2);
    } while (t4 == 0u);
    seen += message - before;
    rayQueryInitializeEXT(query, scene, 0u, 255u, vec3(0.0), 0.0, vec3(1.0), 9.0);
    float nearest = rayQueryGetIntersectionTEXT(query, true);
    float sum = 0.0;
    while (true) {
        bool t5 = rayQueryProceedEXT(query);
        if (!t5) {
            break;
        }
        float t6 = rayQueryGetIntersectionTEXT(query, false);
        sum += t6;
    }
    float t7 = rayQueryGetIntersectionTEXT(query, true);
    seen += nearest * sum + t7;
}
