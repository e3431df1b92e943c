#version 450
#extension GL_EXT_nonuniform_qualifer : require
void main() {
    
}
// ---- error
error: the extension `GL_EXT_nonuniform_qualifer` is not supported
 --> misspelt-extension.frag:2:12
  |
2 | #extension GL_EXT_nonuniform_qualifer : require
  |            ^^^^^^^^^^^^^^^^^^^^^^^^^^
  |
  = note: did you mean `GL_EXT_nonuniform_qualifier`?

