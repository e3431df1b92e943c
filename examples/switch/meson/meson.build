# A project that embeds its shaders in C headers, which glslang writes.
project('sky', 'c')

glslang = find_program('glslang', 'glslangValidator', version: '>=11')
header = generator(
  glslang,
  output: '@BASENAME@.h',
  depfile: '@BASENAME@.h.d',
  arguments: [
    '--quiet', '--target-env', 'vulkan1.1', '-DEXPOSURE=1.5',
    '--vn', '@BASENAME@', '--depfile', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT@',
  ],
)
executable('embedded', 'embedded.c', header.process('../shaders/sky.frag'))
