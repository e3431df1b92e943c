#line 10
__LINE__ __VERSION__
// ----
#line 10
11 110
