#version 460
// run: --target-env vulkan1.3 --run
#extension GL_EXT_shared_memory_block : require
layout(binding = 0) buffer Data { uvec4 seen; };
shared Floats { float floats[2]; } first;
shared Words { uint words[4]; };
void main() {
    first.floats[0] = 1.0;
    words[3] = 7u;
    seen = uvec4(words[0], words[1], words[2], words[3]);
}
// ----
status 0
seen = 1065353216u, undefined, undefined, 7u
undefined: an output depends on a value that was read before it was written
  at run-shared-blocks.comp:4:28
