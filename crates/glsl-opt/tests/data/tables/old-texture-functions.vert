#version 120
// target: opengl
uniform sampler1D color1D;
uniform sampler1DShadow depth1D;
uniform sampler2D color2D;
uniform sampler2DRect color2DRect;
uniform sampler2DRectShadow depth2DRect;
uniform sampler2DShadow depth2D;
uniform sampler3D color3D;
uniform samplerCube colorCube;
attribute vec4 v;
void main() {
    vec4 sum = v;
    sum += shadow1D(depth1D, v.xyz) + shadow1DLod(depth1D, v.xyz, v.w) + shadow1DProj(depth1D, v);
    sum += shadow1DProjLod(depth1D, v, v.w) + shadow2D(depth2D, v.xyz) + shadow2DLod(depth2D, v.xyz, v.w);
    sum += shadow2DProj(depth2D, v) + shadow2DProjLod(depth2D, v, v.w) + shadow2DRect(depth2DRect, v.xyz);
    sum += shadow2DRectProj(depth2DRect, v) + texture1D(color1D, v.x) + texture1DLod(color1D, v.x, v.w);
    sum += texture1DProj(color1D, v.xy) + texture1DProjLod(color1D, v.xy, v.w);
    sum += texture2DLod(color2D, v.xy, v.w) + texture2DProj(color2D, v.xyz);
    sum += texture2DProjLod(color2D, v.xyz, v.w) + texture2DRect(color2DRect, v.xy);
    sum += texture2DRectProj(color2DRect, v.xyz) + texture3D(color3D, v.xyz);
    sum += texture3DLod(color3D, v.xyz, v.w) + texture3DProj(color3D, v) + texture3DProjLod(color3D, v, v.w);
    sum += textureCube(colorCube, v.xyz) + textureCubeLod(colorCube, v.xyz, v.w);
    gl_Position = sum;
}
