// run: -w --check
#extension GL_NO_such : enable
void main() {}
// ----
status 0
