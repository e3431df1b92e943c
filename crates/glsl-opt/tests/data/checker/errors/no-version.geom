void main() { EmitVertex(); } //~ warning: should start with `#version 150`
