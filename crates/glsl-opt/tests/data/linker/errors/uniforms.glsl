// program: declarations that differ
// shader: vert
#version 440
uniform float scale = 1.0;
layout(binding = 1) uniform sampler2D map;
layout(std140) uniform Frame { float time; layout(offset = 16) float delta; };
void main() {}
// shader: frag
#version 440
uniform float scale = 2.0; //~ error: its initializer
layout(binding = 2) uniform sampler2D map; //~ error: its `binding`
layout(std140) uniform Frame { float time; float delta; }; //~ error: the offsets of its members
void main() {}

// program: locations that overlap across stages
// shader: vert
#version 430
layout(location = 0) uniform vec4 planes[3];
void main() {}
// shader: frag
#version 430
layout(location = 2) uniform vec4 tint; //~ error: overlaps another uniform
void main() {}

// program: atomic counters that overlap across stages
// shader: vert
#version 430
layout(binding = 1) uniform atomic_uint both, pair[2];
void main() {}
// shader: frag
#version 430
layout(binding = 1) uniform atomic_uint both;
layout(binding = 1, offset = 8) uniform atomic_uint late; //~ error: overlaps another atomic counter
layout(binding = 2, offset = 8) uniform atomic_uint apart;
void main() {}

// program: ES 1.00 compares the precision only of what both stages use
// shader: vert
#version 100
uniform highp float used, unused;
void main() { gl_Position = vec4(used); }
// shader: frag
#version 100
uniform mediump float used; //~ error: its precision
uniform mediump float unused;
void main() { gl_FragColor = vec4(used + unused); }
