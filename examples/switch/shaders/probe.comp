#version 450
#extension GL_EXT_not_yet_invented : require
void main() {}
