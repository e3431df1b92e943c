#version 100
// api: webgl2
attribute vec4 place;
uniform mat4 bones[8];
uniform sampler2D maps[2];
void main() {
    int n = int(place.w);
    gl_Position = bones[n][n];
    gl_Position += texture2D(maps[n], place.xy); //~ error: an index that is not made of constants
    gl_PointSize = place[n]; //~ error: an index that is not made of constants
}
