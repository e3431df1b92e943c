#version 460
// target: vulkan
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT vec4 color;
layout(location = 0) rayPayloadEXT float other; //~ error: another payload has the location 0
layout(location = 1) callableDataInEXT float gain; //~ error: a closest-hit shader has no
layout(shaderRecordEXT, binding = 1) buffer Record { int index; }; //~ error: has no `set` or `binding`
layout(binding = 2) buffer Held { rayQueryEXT held; }; //~ error: a block cannot hold
hitAttributeEXT vec2 weights;
void main() {
    traceRayEXT(scene, 0, 0xFF, 0, 1, 0, vec3(0), 0.0, vec3(1), 9.0, 3); //~ error: the `location` of a `rayPayloadEXT`
    weights = vec2(0); //~ error: cannot be written
    ignoreIntersectionEXT; //~ error: only an any-hit shader
    reportIntersectionEXT(1.0, 0u); //~ error: in a closest-hit shader
    rayQueryEXT first, second;
    first = second; //~ error: cannot be assigned
    rayQueryGetIntersectionTEXT(first, weights.x > 0.0); //~ error: must be a constant expression
}
