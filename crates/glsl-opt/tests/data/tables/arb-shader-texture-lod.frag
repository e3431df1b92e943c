#version 120
// target: opengl
#extension GL_ARB_shader_texture_lod : require
uniform sampler1D color1D;
uniform sampler1DShadow depth1D;
uniform sampler2D color2D;
uniform sampler2DRect color2DRect;
uniform sampler2DRectShadow depth2DRect;
uniform sampler2DShadow depth2D;
uniform sampler3D color3D;
uniform samplerCube colorCube;
varying vec4 v, dx, dy;
void main() {
    vec4 sum = texture2DLod(color2D, v.xy, v.w);
    sum += shadow1DGradARB(depth1D, v.xyz, dx.x, dy.x) + shadow1DProjGradARB(depth1D, v, dx.x, dy.x);
    sum += shadow2DGradARB(depth2D, v.xyz, dx.xy, dy.xy) + shadow2DProjGradARB(depth2D, v, dx.xy, dy.xy);
    sum += shadow2DRectGradARB(depth2DRect, v.xyz, dx.xy, dy.xy);
    sum += shadow2DRectProjGradARB(depth2DRect, v, dx.xy, dy.xy) + texture1DGradARB(color1D, v.x, dx.x, dy.x);
    sum += texture1DProjGradARB(color1D, v.xy, dx.x, dy.x) + texture2DGradARB(color2D, v.xy, dx.xy, dy.xy);
    sum += texture2DProjGradARB(color2D, v.xyz, dx.xy, dy.xy);
    sum += texture2DRectGradARB(color2DRect, v.xy, dx.xy, dy.xy);
    sum += texture2DRectProjGradARB(color2DRect, v.xyz, dx.xy, dy.xy);
    sum += texture3DGradARB(color3D, v.xyz, dx.xyz, dy.xyz) + texture3DProjGradARB(color3D, v, dx.xyz, dy.xyz);
    sum += textureCubeGradARB(colorCube, v.xyz, dx.xyz, dy.xyz);
    gl_FragColor = sum;
}
