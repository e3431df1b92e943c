// program: globals, structs and functions meet across shaders, and an array takes the highest index of any
// shader: frag
#version 130
struct Light { vec3 color; };
uniform Light lights[];
float gain;
vec3 shade(Light light);
out vec3 color;
void main() { color = shade(lights[1]) * gain; }
// shader: frag
#version 130
struct Light { vec3 color; };
uniform Light lights[];
uniform float exposure;
float gain = exp2(exposure);
vec3 shade(Light light) { return light.color + lights[3].color; }
// ----
(glsl-ir 1)
(stage frag)
(language 130)
(struct Light (vec3 color))
(uniform (array Light 4) lights (location 0) assigned_location)
(private float gain)
(output vec3 color (location 0) assigned_location)
(uniform float exposure (location 4) assigned_location)
(function main ()
  (call %1)
  (let (vec3 %1) (call shade (element lights 1)))
  (assign color (mul %1 gain)))
(function shade ((Light light))
  (return (add (member light color) (member (element lights 3) color))))
(function %1 () (assign gain (exp2 exposure)))
