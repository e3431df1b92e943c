#version 100
// target: opengl
#extension GL_EXT_shader_texture_lod : require
precision mediump float;
uniform sampler2D image;
uniform samplerCube sky;
varying vec4 v;
void main() {
    gl_FragColor = texture2DLodEXT(image, v.xy, v.w) + texture2DProjLodEXT(image, v, v.w);
    gl_FragColor += texture2DGradEXT(image, v.xy, v.zw, v.wz) + texture2DProjGradEXT(image, v, v.zw, v.wz);
    gl_FragColor += textureCubeLodEXT(sky, v.xyz, v.w) + textureCubeGradEXT(sky, v.xyz, v.yzw, v.wzy);
}
