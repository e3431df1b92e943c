// program: `gl_Vertex` has location 0, what is used comes first, either side of a varying may place it, and so may an index
// option: output second 0 1
// shader: vert
#version 440 compatibility
in float unused, used;
out Placed { float placed_later; };
void main() { gl_Position = gl_Vertex; placed_later = used; }
// shader: frag
#version 440
layout(location = 3) in Placed { float placed_later; };
layout(location = 0) out float first;
out float second;
void main() { first = second = placed_later; }
// ----
(glsl-ir 1)
(stage vert)
(language 440 compatibility)
(input float unused (location 2) assigned_location)
(input float used (location 1) assigned_location)
(block Placed (float placed_later))
(output Placed %Placed (location 3) assigned_location)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex built_in)
(function main ()
  (assign gl_Position gl_Vertex)
  (assign (member %Placed placed_later) used))
(glsl-ir 1)
(stage frag)
(language 440)
(block Placed (float placed_later))
(input Placed %Placed (location 3))
(output float first (location 0))
(output float second (location 0) (index 1) assigned_location)
(function main ()
  (let %1 (member %Placed placed_later))
  (assign second %1)
  (assign first %1))
