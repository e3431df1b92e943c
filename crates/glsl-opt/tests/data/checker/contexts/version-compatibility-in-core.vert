#version 330 compatibility //~ error: the core profile of OpenGL 4.6 does not take
// api: gl4.6
