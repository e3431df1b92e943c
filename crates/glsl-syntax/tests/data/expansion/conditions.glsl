#version 330
#define TWO 2
#define HAS(name) name > 1
#if 1 + TWO * 3 == 7 && -7 / 2 == -3 && 1 << 33 > 0 && !UNDEFINED && HAS(TWO)
arithmetic
#endif
#if defined TWO && defined(HAS) && !defined(THREE) || 1 / 0
defined
#endif
#if 0
#  if ) nonsense ' "
#  else
#  error left out
#  endif
/*
#endif */
#elif TWO /* over
    two lines */ == 2
elif
#elif 1 / 0
#else
else
#endif
#undef TWO
#ifndef TWO
undefined
#endif
#if 0
"a string hides /*"
#else
string
#endif
#
// ----
#version 330
arithmetic
defined
elif
undefined
string
