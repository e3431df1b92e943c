#version 310 es //~ error: OpenGL ES 3.0 does not take `#version 310 es`
// api: gles3.0
