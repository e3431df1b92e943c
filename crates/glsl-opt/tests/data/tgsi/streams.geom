#version 450
// Each lane of an output has its stream.
layout(points) in;
layout(points, max_vertices = 3) out;
layout(location = 0) out vec4 first;
layout(location = 1, stream = 1) out vec2 low;
layout(location = 1, component = 2, stream = 2) out float high;
layout(location = 2, stream = 2) out Block { vec4 member; };
void main() {
    first = gl_in[0].gl_Position;
    EmitStreamVertex(0);
    low = gl_in[0].gl_Position.xy;
    EmitStreamVertex(1);
    high = 1.0;
    member = vec4(2);
    EmitStreamVertex(2);
}
// ----
GEOM
PROPERTY GS_INPUT_PRIMITIVE POINTS
PROPERTY GS_OUTPUT_PRIMITIVE POINTS
PROPERTY GS_MAX_OUTPUT_VERTICES 3
PROPERTY GS_INVOCATIONS 1
DCL IN[][0], POSITION
DCL OUT[0], GENERIC[0]
DCL OUT[1], GENERIC[1], STREAM(1, 1, 2, 1)
DCL OUT[2], GENERIC[2], STREAM(2, 2, 2, 2)
IMM[0] UINT32 {0, 1, 1065353216, 1073741824}
IMM[1] UINT32 {2, 0, 0, 0}
  0: MOV OUT[0], IN[0][0]
  1: EMIT IMM[0].xxxx
  2: MOV OUT[1].xy, IN[0][0].xyyy
  3: EMIT IMM[0].yyyy
  4: MOV OUT[1].z, IMM[0].zzzz
  5: MOV OUT[2], IMM[0].wwww
  6: EMIT IMM[1].xxxx
  7: END
