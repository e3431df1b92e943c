// program: by name, with the markers in the list
// option: capture weights gl_SkipComponents2 gl_Position gl_NextBuffer cells[1]
// shader: vert
#version 400
out float weights[3];
flat out ivec2 cells[2];
void main() { gl_Position = vec4(1); }
// look up: gl_NextBuffer
// look up: weights
// program: by the offsets in the source
// shader: vert
#version 440
layout(xfb_buffer = 2, xfb_stride = 64) out Bare { layout(xfb_offset = 16) vec2 b[2]; float skipped; };
layout(xfb_buffer = 2, xfb_offset = 0) out float a;
void main() {}
