#version 100
#extension GL_EXT_shader_texture_lod : enable
#extension GL_EXT_shadow_samplers : enable
#extension GL_EXT_frag_depth : enable
uniform samplerCube sky;
uniform lowp sampler2DShadow depths;
varying mediump vec3 p;

void main() {
    gl_FragColor = textureCubeLodEXT(sky, p, 1.0) + textureCubeGradEXT(sky, p, p, p);
    gl_FragDepthEXT = shadow2DEXT(depths, p);
}
// ----
#version 100
#extension GL_EXT_shader_texture_lod : enable
#extension GL_EXT_shadow_samplers : enable
#extension GL_EXT_frag_depth : enable
precision mediump float;

uniform samplerCube sky;
uniform lowp sampler2DShadow depths;
varying vec3 p;

void main() {
    gl_FragColor = textureCubeLodEXT(sky, p, 1.0) + textureCubeGradEXT(sky, p, p, p);
    gl_FragDepthEXT = shadow2DEXT(depths, p);
}
