#version 300 es
// run: --target-env opengl --run
// In steps of 255, red is (81, 90, 240) in BT.601, (76, 85, 255.5) in JFIF and (63, 102, 240) in BT.709.
#extension GL_EXT_YUV_target : require
precision highp float;
layout(location = 0) out ivec3 red[3];
layout(location = 3) out ivec3 and_back[3];
void main() {
    yuvCscStandardEXT standards[3] = yuvCscStandardEXT[](itu_601, itu_601_full_range, itu_709);
    for (int i = 0; i < 3; i++) {
        red[i] = ivec3(rgb_2_yuv(vec3(1, 0, 0), standards[i]) * 255.0 + 0.49);
        and_back[i] = ivec3(yuv_2_rgb(rgb_2_yuv(vec3(0.2, 0.5, 0.9), standards[i]), standards[i]) * 1000.0 + 0.5);
    }
}
// ----
status 0
and_back = 200, 500, 900, 200, 500, 900, 200, 500, 900
red = 81, 90, 240, 76, 85, 255, 63, 102, 240
