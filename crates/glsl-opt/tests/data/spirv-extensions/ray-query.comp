#version 460
// runs: no
// target: vulkan1.3
// adds nothing: GL_EXT_opacity_micromap_ray_query_mode It only sets an execution mode.
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Data { vec3 v; float f; uint u; };

// The query is an object, which stays where it is when a loop changes it by way of a parameter.
void search(rayQueryEXT query, vec3 direction) {
    rayQueryInitializeEXT(query, scene, gl_RayFlagsNoneEXT, 0xFF, vec3(0), 0.0, direction, 9.0);
    for (int i = 0; i < 4 && rayQueryProceedEXT(query); i++) {
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
            rayQueryConfirmIntersectionEXT(query);
        } else if (rayQueryGetIntersectionCandidateAABBOpaqueEXT(query)) {
            rayQueryGenerateIntersectionEXT(query, 1.0);
        } else {
            rayQueryTerminateEXT(query);
        }
    }
}

void main() {
    rayQueryEXT query;
    search(query, v);
    vec3 corners[3];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
    v = corners[1] + rayQueryGetWorldRayOriginEXT(query) + rayQueryGetWorldRayDirectionEXT(query);
    v += rayQueryGetIntersectionObjectRayOriginEXT(query, true) + rayQueryGetIntersectionObjectRayDirectionEXT(query, true);
    v += rayQueryGetIntersectionObjectToWorldEXT(query, true)[0] + rayQueryGetIntersectionWorldToObjectEXT(query, true)[3];
    f = rayQueryGetRayTMinEXT(query) + rayQueryGetIntersectionTEXT(query, true);
    f += rayQueryGetIntersectionBarycentricsEXT(query, true).y + float(rayQueryGetIntersectionFrontFaceEXT(query, true));
    u = rayQueryGetRayFlagsEXT(query) + rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(query, true);
    u += rayQueryGetIntersectionInstanceIdEXT(query, true) + rayQueryGetIntersectionInstanceCustomIndexEXT(query, true);
    u += rayQueryGetIntersectionGeometryIndexEXT(query, true) + rayQueryGetIntersectionPrimitiveIndexEXT(query, true);
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability RayQueryKHR
OpCapability RayQueryPositionFetchKHR
OpCapability !6032
OpExtension "SPV_KHR_ray_query"
OpExtension "SPV_KHR_ray_tracing_position_fetch"
OpExtension "SPV_KHR_opacity_micromap"
; Version: 1.6
OpCapability Shader
OpCapability RayQueryKHR
OpCapability RayQueryPositionFetchKHR
OpCapability !6032
OpExtension "SPV_KHR_ray_query"
OpExtension "SPV_KHR_ray_tracing_position_fetch"
OpExtension "SPV_KHR_opacity_micromap"
