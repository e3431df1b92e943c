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
