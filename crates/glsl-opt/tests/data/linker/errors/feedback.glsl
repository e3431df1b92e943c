// program: a part beside its whole
// option: api gl4.6
// option: capture row row[1]
// shader: vert
#version 400
struct Pair { float first, second; };
out float one; out vec2 row[2]; out Pair pair; flat out double wide;
void main() {} //~ error: "row[1]", which overlaps "row"
// program: an index past the end
// option: api gl4.6
// option: capture row[2]
// shader: vert
#version 400
struct Pair { float first, second; };
out float one; out vec2 row[2]; out Pair pair; flat out double wide;
void main() {} //~ error: "row[2]", which is no output
// program: a whole struct
// option: api gl4.6
// option: capture pair
// shader: vert
#version 400
struct Pair { float first, second; };
out float one; out vec2 row[2]; out Pair pair; flat out double wide;
void main() {} //~ error: "pair", which is a struct or a block
// program: a double out of line
// option: api gl4.6
// option: capture one wide
// shader: vert
#version 400
struct Pair { float first, second; };
out float one; out vec2 row[2]; out Pair pair; flat out double wide;
void main() {} //~ error: "wide" at byte 4, which is no multiple of 8
// program: a marker among separate buffers
// option: api gl4.6
// option: capture one gl_NextBuffer row
// option: separate buffers
// shader: vert
#version 400
struct Pair { float first, second; };
out float one; out vec2 row[2]; out Pair pair; flat out double wide;
void main() {} //~ error: which only interleaved buffers allow
// program: too many buffers
// option: api gl4.6
// option: capture one row
// option: separate buffers
// option: limit MaxTransformFeedbackBuffers 1
// shader: vert
#version 400
struct Pair { float first, second; };
out float one; out vec2 row[2]; out Pair pair; flat out double wide;
void main() {} //~ error: uses 2 buffers
// program: too long a record
// option: api gl4.6
// option: capture row gl_SkipComponents1
// option: limit MaxTransformFeedbackInterleavedComponents 4
// shader: vert
#version 400
struct Pair { float first, second; };
out float one; out vec2 row[2]; out Pair pair; flat out double wide;
void main() {} //~ error: uses 5 components in a buffer
