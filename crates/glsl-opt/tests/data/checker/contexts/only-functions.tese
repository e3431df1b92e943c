#version 150 //~ error: a tessellation shader needs `#version 400`
// api: gl4.0
float twice(float x) { return x + x; }
