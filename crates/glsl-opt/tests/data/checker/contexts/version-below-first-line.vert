// api: webgl2
#version 300 es //~ error: `#version` below the first line is not allowed in WebGL
