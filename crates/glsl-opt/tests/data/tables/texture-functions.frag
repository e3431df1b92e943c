#version 330
// target: opengl
uniform sampler2D color2D;
in vec4 v, dx, dy;
uniform ivec4 n;
out vec4 color;
void main() {
    vec4 sum = v;
    sum += texelFetchOffset(color2D, n.xy, n.w, ivec2(1)) + textureGrad(color2D, v.xy, dx.xy, dy.xy);
    sum += textureGradOffset(color2D, v.xy, dx.xy, dy.xy, ivec2(1)) + textureLod(color2D, v.xy, v.w);
    sum += textureLodOffset(color2D, v.xy, v.w, ivec2(1)) + textureOffset(color2D, v.xy, ivec2(1));
    sum += textureProj(color2D, v.xyz) + textureProjGrad(color2D, v.xyz, dx.xy, dy.xy);
    sum += textureProjGradOffset(color2D, v.xyz, dx.xy, dy.xy, ivec2(1)) + textureProjLod(color2D, v.xyz, v.w);
    sum += textureProjLodOffset(color2D, v.xyz, v.w, ivec2(1)) + textureProjOffset(color2D, v.xyz, ivec2(1));
    color = sum;
}
