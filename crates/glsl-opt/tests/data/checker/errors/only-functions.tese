#version 150 //~ warning: a tessellation shader needs `#version 400`
float twice(float x) { return x + x; }
