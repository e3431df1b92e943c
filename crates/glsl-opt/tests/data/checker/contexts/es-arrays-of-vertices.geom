#version 320 es
// api: gles3.2
layout(points) in;
in Pair { vec4 tint; } pairs[][2];
