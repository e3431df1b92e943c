#version 100
// api: webgl1
// needs the api: GLSL ES wants constants
uniform float frame;
uniform sampler2D map;
attribute vec4 place;
float own() { return 1.0; }
float seconds = frame / 60.0; //~ warning: GLSL ES wants a constant
vec2 wave = vec2(sin(seconds), 0.0); //~ warning: GLSL ES wants a constant
float a = place.x; //~ error: in WebGL a global's initializer
float b = own(); //~ error: in WebGL a global's initializer
float c = seconds++; //~ error: in WebGL a global's initializer
vec4 d = texture2D(map, wave); //~ error: in WebGL a global's initializer
float e = gl_DepthRange.near; //~ error: in WebGL a global's initializer
const float f = frame; //~ error: must be a constant expression
