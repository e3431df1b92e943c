#version 420 core
// api: gl4.6
void wipe(layout(rgba8) image2D canvas); //~ error: a layout qualifier on a parameter
const int most = gl_MaxVaryingFloats; //~ error: `gl_MaxVaryingFloats` needs the compatibility profile
