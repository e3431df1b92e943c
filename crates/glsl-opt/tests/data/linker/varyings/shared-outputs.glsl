// program: an output that only the control shader reads stays one, since its invocations share it
// option: separable
// shader: tesc
#version 400
layout(vertices = 2) out;
out float mine[];
void main() {
    mine[gl_InvocationID] = float(gl_InvocationID);
    barrier();
    gl_TessLevelOuter[gl_InvocationID] = mine[1 - gl_InvocationID];
}
// shader: tese
#version 400
layout(isolines) in;
void main() { gl_Position = gl_TessCoord.xyzz; }
// ----
(glsl-ir 1)
(stage tesc)
(language 400)
(modes (output_vertices 2))
(output (array float 2) mine (location 0) assigned_location)
(input int gl_InvocationID built_in)
(output (array float 4) gl_TessLevelOuter built_in patch)
(function main ()
  (let %1 gl_InvocationID)
  (assign (element mine %1) (convert float %1))
  (intrinsic barrier)
  (assign (element gl_TessLevelOuter %1) (element mine (sub 1 %1))))
(glsl-ir 1)
(stage tese)
(language 400)
(modes (input_primitive isolines))
(output vec4 gl_Position built_in)
(input vec3 gl_TessCoord built_in)
(function main () (assign gl_Position (swizzle gl_TessCoord xyzz)))
