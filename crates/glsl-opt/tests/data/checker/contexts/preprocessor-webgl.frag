#version 100
// api: webgl1
#extension GL_OES_texture_3D : require //~ error: does not exist in WebGL 1
#ifdef GL_EXT_shadow_samplers
#undef GL_ES
#endif
#define HAS_X defined(X)
#if HAS_X //~ error: `defined` that comes from a macro
#endif
// needs the api: it would see the extension's macro
precision mediump float;
#extension GL_OES_standard_derivatives : enable
#extension GL_OES_standard_derivatives : disable //~ error: `#extension` after code
#include "other.glsl" //~ error: `#include` is not allowed in WebGL 1
float a = 1.0f; //~ error: the suffix `f` needs `#version 300 es`
float bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb;
float ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc; //~ error: a token in WebGL 1 has at most 256 characters
