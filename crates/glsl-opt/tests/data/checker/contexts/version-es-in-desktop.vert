#version 300 es //~ error: does not take `#version 300 es`
// api: gl4.2
