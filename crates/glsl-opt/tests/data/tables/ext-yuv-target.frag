#version 300 es
// target: opengl
#extension GL_EXT_YUV_target : require
precision highp float;
uniform __samplerExternal2DY2YEXT video;
uniform bool is_hd;
in vec3 place;
layout(yuv) out vec4 color;
vec3 brighter(vec3 yuv, yuvCscStandardEXT standard) { return rgb_2_yuv(yuv_2_rgb(yuv, standard) * 2.0, itu_601_full_range); }
void main() {
    yuvCscStandardEXT standard = itu_601;
    if (is_hd) standard = itu_709;
    vec4 texel = texture(video, place.xy) + textureProj(video, place, 1.0) + texelFetch(video, textureSize(video, 0) / 2, 0);
    color = vec4(brighter(texel.xyz, standard), 1.0);
}
