// program: names, locations and first values of loose uniforms, and which are active
// shader: vert
#version 430 compatibility
struct Light { vec3 color; sampler2D maps[2]; };
layout(location = 0) uniform vec4 idle;
layout(location = 10) uniform mat2 turns[3];
layout(binding = 5) uniform isampler3D volumes[2];
uniform float grid[2][3], unused, in_dead_function;
uniform dvec2 wide = dvec2(1.0, -2.0);
uniform bool flags[2] = bool[](false, true);
float never_called() { return in_dead_function; }
void main() { gl_Position = gl_ModelViewMatrix * vec4(turns[1][0], grid[1][2], flags[1] ? wide.x : 0.0); }
// shader: frag
#version 430 compatibility
struct Light { vec3 color; sampler2D maps[2]; };
uniform Light lights[2];
uniform isampler3D volumes[2];
uniform float grid[2][3];
layout(rgba8) uniform image2DMSArray picture;
void main() {
    gl_FragColor = texture(lights[1].maps[0], vec2(grid[0][0])) + texture(volumes[1], vec3(0)) + imageSize(picture).x;
}
// look up: turns
// look up: turns[2]
// look up: turns[3]
// look up: turns[01]
// look up: turns[+1]
// look up: turns[0][0]
// look up: grid
// look up: grid[1]
// look up: grid[1][2]
// look up: lights[1].maps[1]
// look up: lights[1]
// look up: wide[0]
// look up: gl_ModelViewMatrix
// ----
Uniform 0: name="turns[0]" ty=0x8B5A array_size=3 referenced_by=Stages(1) location=Some(10) location_stride=1
Uniform 1: name="grid[0][0]" ty=0x1406 array_size=3 referenced_by=Stages(3) location=Some(1) location_stride=1
Uniform 2: name="grid[1][0]" ty=0x1406 array_size=3 referenced_by=Stages(3) location=Some(4) location_stride=1
Uniform 3: name="wide" ty=0x8FFC array_size=1 referenced_by=Stages(1) location=Some(9) location_stride=1 initializer=[0,1072693248,0,3221225472]
Uniform 4: name="flags[0]" ty=0x8B56 array_size=2 referenced_by=Stages(1) location=Some(13) location_stride=1 initializer=[0,1]
Uniform 5: name="gl_ModelViewMatrix" ty=0x8B5C array_size=1 referenced_by=Stages(1) location_stride=1
Uniform 6: name="lights[0].color" ty=0x8B51 array_size=1 referenced_by=Stages(2) location=Some(15) location_stride=1
Uniform 7: name="lights[0].maps[0]" ty=0x8B5E array_size=2 referenced_by=Stages(2) location=Some(16) location_stride=1
Uniform 8: name="lights[1].color" ty=0x8B51 array_size=1 referenced_by=Stages(2) location=Some(18) location_stride=1
Uniform 9: name="lights[1].maps[0]" ty=0x8B5E array_size=2 referenced_by=Stages(2) location=Some(19) location_stride=1
Uniform 10: name="volumes[0]" ty=0x8DCB array_size=2 referenced_by=Stages(2) location=Some(7) location_stride=1 initializer=[5,6]
Uniform 11: name="picture" ty=0x9056 array_size=1 referenced_by=Stages(2) location=Some(21) location_stride=1
ProgramOutput 0: name="gl_FragColor" ty=0x8B52 array_size=1 referenced_by=Stages(2) location_stride=1
turns: Uniform index=Some(0) location=Some(10)
turns[2]: Uniform index=None location=Some(12)
turns[3]:
turns[01]:
turns[+1]:
turns[0][0]:
grid:
grid[1]: Uniform index=Some(2) location=Some(4)
grid[1][2]: Uniform index=None location=Some(6)
lights[1].maps[1]: Uniform index=None location=Some(20)
lights[1]:
wide[0]:
gl_ModelViewMatrix: Uniform index=Some(5) location=None
