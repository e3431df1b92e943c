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
// ----
ProgramOutput 0: name="weights[0]" ty=0x1406 array_size=3 referenced_by=Stages(1) location_stride=1
ProgramOutput 1: name="cells[0]" ty=0x8B53 array_size=2 referenced_by=Stages(1) location_stride=1
ProgramOutput 2: name="gl_Position" ty=0x8B52 array_size=1 referenced_by=Stages(1) location_stride=1
TransformFeedbackVarying 0: name="weights" ty=0x1406 array_size=3 transform_feedback_buffer_index=Some(0) offset=Some(0)
TransformFeedbackVarying 1: name="gl_SkipComponents2" array_size=2
TransformFeedbackVarying 2: name="gl_Position" ty=0x8B52 array_size=1 transform_feedback_buffer_index=Some(0) offset=Some(20)
TransformFeedbackVarying 3: name="gl_NextBuffer"
TransformFeedbackVarying 4: name="cells[1]" ty=0x8B53 array_size=1 transform_feedback_buffer_index=Some(1) offset=Some(0)
TransformFeedbackBuffer 0: transform_feedback_buffer_stride=36 active_variables=[0,2]
TransformFeedbackBuffer 1: buffer_binding=1 transform_feedback_buffer_stride=8 active_variables=[4]
gl_NextBuffer:
weights: ProgramOutput index=Some(0) location=None TransformFeedbackVarying index=Some(0) location=None
ProgramOutput 0: name="b[0]" ty=0x8B50 array_size=2 referenced_by=Stages(1) location_stride=1
ProgramOutput 1: name="skipped" ty=0x1406 array_size=1 referenced_by=Stages(1) location_stride=1
ProgramOutput 2: name="a" ty=0x1406 array_size=1 referenced_by=Stages(1) location_stride=1
TransformFeedbackVarying 0: name="a" ty=0x1406 array_size=1 transform_feedback_buffer_index=Some(0) offset=Some(0)
TransformFeedbackVarying 1: name="b[0]" ty=0x8B50 array_size=2 transform_feedback_buffer_index=Some(0) offset=Some(16)
TransformFeedbackBuffer 0: buffer_binding=2 transform_feedback_buffer_stride=64 active_variables=[0,1]
gl_NextBuffer:
weights:
