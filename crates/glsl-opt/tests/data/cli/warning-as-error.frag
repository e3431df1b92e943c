// run: -Werror --error-format short
#extension GL_NO_such : enable
void main() {}
// ---- error
status 1
warning-as-error.frag:2:12: error: the extension `GL_NO_such` is not supported
