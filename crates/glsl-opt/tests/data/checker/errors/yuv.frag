#version 300 es
#extension GL_EXT_YUV_target : require
precision mediump float;
uniform __samplerExternal2DY2YEXT video;
uniform yuvCscStandardEXT given; //~ error: a uniform outside a block cannot be a `yuvCscStandardEXT`
struct Held { yuvCscStandardEXT standard; }; //~ error: a member of a struct cannot be
uniform Block { yuvCscStandardEXT member; }; //~ error: a member of a uniform block cannot be
layout(yuv) in vec4 tint; //~ error: `yuv` cannot qualify an input
layout(yuv, location = 0) out vec4 placed; //~ error: `yuv` goes with no other layout qualifier
layout(yuv) out vec4 planes[2]; //~ error: a single colour
layout(yuv) out vec4 color; //~ error: cannot also write `gl_FragDepth`
vec3 rgb_2_yuv(vec3 rgb) { return rgb; } //~ error: overloading a built-in function
void main() {
    yuvCscStandardEXT standard = itu_601;
    bool same = standard == itu_709; //~ error: cannot be compared
    standard = true ? itu_601 : itu_709; //~ error: cannot be a result of `?:`
    standard = yuvCscStandardEXT(itu_601); //~ error: has no constructor
    int number = int(standard); //~ error: cannot be constructed from `yuvCscStandardEXT`
    color.rgb = yuv_2_rgb(color.rgb, 0); //~ error: expected `yuvCscStandardEXT`, found `int`
    color.rgb = yuv_2_rgb(color.rgb); //~ error: takes a `vec3` and a `yuvCscStandardEXT`
    color = textureLod(video, vec2(0.0), 0.0); //~ error: no overload of `textureLod`
    gl_FragDepth = 0.5;
}
