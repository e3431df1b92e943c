// run: -E -DA=2 -D B -UA -DF(x)=-x -std=310es
#version 450
A B F(B) __VERSION__ VULKAN GL_FRAGMENT_SHADER
// ----
status 0
#version 310 es

A 1 -1 310 100 1
