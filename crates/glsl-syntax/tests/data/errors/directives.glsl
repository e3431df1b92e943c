#version 451 //~ error: GLSL has no such version: there are 110 to 150, 330 to 460, 100, and 300 es to 320 es

#version 300 //~ error: version 300 is written `300 es`

#version 130 core //~ error: version 130 has no profile `core`

int a;
#incude "a" //~ error: there is no directive `#incude`
#error two  words //~ error: #error two  words
#endif //~ error: this directive has no `#if`
#version 450 //~ error: `#version` must come first, after nothing but comments

#extension GL_NO_such : enable //~ warning: the extension `GL_NO_such` is not supported
#extension GL_OES_texture_3D : require //~ error: the extension `GL_OES_texture_3D` does not exist in GLSL 1.10
#extension GL_EXT_multiview : require //~ error: the extension `GL_EXT_multiview` exists only in Vulkan GLSL
#extension all : enable //~ error: expected `warn` or `disable` for `all`, found `enable`
#extension GL_ARB_gpu_shader5 //~ error: expected `:` before the end of the line

#if 1 % 0 //~ error: division by zero
#else
#elif 1 //~ error: this directive comes after `#else`
#endif
#if 1.5 //~ error: expected an integer, found `1.5`
#endif
#if (1 //~ error: expected `)` before the end of the line
#endif
#ifdef A B //~ error: expected the end of the line, found `B`
#endif

#ifdef A //~ error: this conditional has no `#endif`
int a;

#version 300 es
#if A //~ error: `A` is not a macro, and GLSL ES does not take it for 0
#endif
#undef GL_ES //~ error: names of macros that start with `GL_` are reserved

#include "a.h" //~ error: cannot include `a.h`: no way to find included files was given

#pragma shader_stage(vertex)
#pragma shader_stage(fragment) //~ error: two pragmas name different stages

#pragma optimize(off)
void main() {
#pragma debug(on) //~ error: this pragma must stand outside functions
}

#line 1 "a.src" //~ error: a file name here needs `#extension GL_GOOGLE_cpp_style_line_directive : enable`

#if 0
#if 1 /* //~ error: this comment is never closed
#endif
#endif
