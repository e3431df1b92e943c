// run: --check
#version 450
void main() { /* [2J 2J ‮ */ nothing; }
// ---- error
status 1
error: unknown name `nothing`
 --> escaped-source.frag:3:32
  |
3 | void main() { /* ␛[2J ¿2J � */ nothing; }
  |                                ^^^^^^^

