// target: opengl
#version 300
precision mediump float;
void main() {
    
}
// ---- error
error: version 300 is written `300 es`
 --> version-without-es.frag:2:1
  |
2 | #version 300
  | ^^^^^^^^^^^^

