#version 110 //~ error: OpenGL ES 3.2 does not take `#version 110`
// api: gles3.2
