#version 120
#extension GL_ARB_texture_rectangle : enable
#extension GL_ARB_shader_texture_lod : enable
#extension GL_EXT_texture_array : enable
uniform sampler2D plain;
uniform sampler2DRect rectangle;
uniform sampler1DShadow line;
uniform sampler2DShadow depths;
uniform sampler2DArray layers;
centroid varying vec4 p;

void main() {
    gl_FragData[0] = texture2DProj(plain, p.xyz, 1.0) + texture2DLod(plain, p.xy, 2.0) + texture2DRect(rectangle, p.xy);
    gl_FragData[1] = texture2DGradARB(plain, p.xy, p.zw, p.wz) + texture2DArray(layers, p.xyz);
    gl_FragData[2] = shadow1D(line, p.xyz) + shadow2DProj(depths, p) + gl_TexCoord[2];
}
// ----
#version 120
#extension GL_ARB_texture_rectangle : enable
#extension GL_ARB_shader_texture_lod : enable
#extension GL_EXT_texture_array : enable

uniform sampler2D plain;
uniform sampler2DRect rectangle;
uniform sampler1DShadow line;
uniform sampler2DShadow depths;
uniform sampler2DArray layers;
centroid varying vec4 p;

void main() {
    gl_FragData[0] = texture2DProj(plain, p.xyz, 1.0) + texture2DLod(plain, p.xy, 2.0) + texture2DRect(rectangle, p.xy);
    gl_FragData[1] = texture2DGradARB(plain, p.xy, p.zw, p.wz) + texture2DArray(layers, p.xyz);
    vec4 t1 = shadow1D(line, vec3(p.x, 0.0, p.z));
    gl_FragData[2] = t1 + shadow2DProj(depths, p) + gl_TexCoord[2];
}
