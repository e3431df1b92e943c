// shader: rchit
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(set = 1, binding = 2) uniform accelerationStructureEXT scene;
layout(shaderRecordEXT) buffer Record { vec3 light; int material; };
layout(descriptor_heap, descriptor_stride = 64) uniform Material { float gain; } materials[];
layout(location = 0) rayPayloadInEXT float brightness;
layout(location = 1) rayPayloadEXT bool is_lit;
hitAttributeEXT vec2 weights;
void main() {
    traceRayEXT(scene, 0, 0xFF, 0, 1, 0, gl_WorldRayOriginEXT, 0.0, light, 9.0, 1);
    brightness = is_lit ? weights.x * materials[material].gain : 0.0;
}
// ----
rchit
  blocks: "Record" kind="shader_record" size=16
    members: "light" offset=0 type="vec3"
    members: "material" offset=12 type="int"
  blocks: "Material" array_length=0 descriptor_heap=true descriptor_stride=64 instance_name="materials" kind="uniform" size=16
    members: "gain" offset=0 type="float"
  inputs: "gl_WorldRayOriginEXT" built_in="gl_WorldRayOriginEXT" type="vec3"
  payloads: "brightness" kind="rayPayloadInEXT" location=0 size=4 type="float"
  payloads: "is_lit" kind="rayPayloadEXT" location=1 size=4 type="bool"
  payloads: "weights" kind="hitAttributeEXT" size=8 type="vec2"
  uniforms: "scene" binding=2 set=1 type="accelerationStructureEXT"
