#version 450
layout(std140, binding = 0) uniform In { $T a, b, c; $V2 u, v, w; $V3 x, y; int i, j; uint k; bool p; bvec2 q; };
layout(std430, binding = 1) buffer Out { $T r, s; $V2 rv; $V3 rx; int n; uint m; float f; double d; bool t; bvec2 tv; };
void main() { $ROW; }
// row: float double int uint: r = -a
// row: float double int: r = abs(a)
// row: float double int: r = sign(a)
// row: float double int uint: r = a + b
// row: float double int uint: r = a - b
// row: float double int uint: r = a * b
// row: float double int uint: r = a / b
// row: float double int uint: rv = u * a
// row: int uint: r = a % b
// row: float double: r = mod(a, b)
// row: float double int uint: r = min(a, b)
// row: float double int uint: r = max(a, b)
// row: float double int uint: r = clamp(a, b, c)
// row: float double: r = fma(a, b, c)
// row: float double: r = mix(a, b, c)
// row: float double: r = smoothstep(a, b, c)
// row: float double: r = step(a, b)
// row: float double: r = floor(a)
// row: float double: r = ceil(a)
// row: float double: r = trunc(a)
// row: float double: r = roundEven(a)
// row: float double: r = round(a)
// row: float double: r = fract(a)
// row: float double: r = sqrt(a)
// row: float double: r = inversesqrt(a)
// row: float double: t = isnan(a)
// row: float double: t = isinf(a)
// row: float double: r = frexp(a, n)
// row: float double: r = ldexp(a, i)
// row: float double: r = modf(a, s)
// row: float: r = exp(a)
// row: float: r = exp2(a)
// row: float: r = log(a)
// row: float: r = log2(a)
// row: float: r = radians(a)
// row: float: r = degrees(a)
// row: float: r = sin(a)
// row: float: r = cos(a)
// row: float: r = tan(a)
// row: float: r = asin(a)
// row: float: r = acos(a)
// row: float: r = atan(a)
// row: float: r = sinh(a)
// row: float: r = cosh(a)
// row: float: r = tanh(a)
// row: float: r = asinh(a)
// row: float: r = acosh(a)
// row: float: r = atanh(a)
// row: float: r = pow(a, b)
// row: float: r = atan(a, b)
// row: float double int uint: t = a < b
// row: float double int uint: t = a <= b
// row: float double int uint: t = a > b
// row: float double int uint: t = a >= b
// row: float double int uint bool: t = a == b
// row: float double int uint bool: t = a != b
// row: float double int uint bool: t = u == v
// row: float double int uint bool: t = u != v
// row: bool: r = !a
// row: bool: r = a && gl_FrontFacing
// row: bool: r = a || gl_FrontFacing
// row: bool: r = a ^^ b
// row: bool: r = any(u)
// row: bool: r = all(u)
// row: float double int uint bool: rv = mix(u, v, q)
// row: int uint: r = ~a
// row: int uint: r = a & b
// row: int uint: r = a | b
// row: int uint: r = a ^ b
// row: int uint: r = a << b
// row: int uint: r = a >> b
// row: int uint: r = bitfieldReverse(a)
// row: int uint: n = bitCount(a)
// row: int uint: n = findLSB(a)
// row: int uint: n = findMSB(a)
// row: int: imulExtended(a, b, r, s)
// row: uint: umulExtended(a, b, r, s)
// row: uint: r = uaddCarry(a, b, s)
// row: uint: r = usubBorrow(a, b, s)
// row: int uint: r = bitfieldExtract(a, i, j)
// row: int uint: r = bitfieldInsert(a, b, i, j)
// row: double int uint bool: f = float(a)
// row: float int uint bool: d = double(a)
// row: float double uint bool: n = int(a)
// row: float double int bool: m = uint(a)
// row: float double int uint: t = bool(a)
// row: float: n = floatBitsToInt(a)
// row: float: m = floatBitsToUint(a)
// row: int: f = intBitsToFloat(a)
// row: uint: f = uintBitsToFloat(a)
// row: uint: d = packDouble2x32(u)
// row: double: m = unpackDouble2x32(a).y
// row: float: m = packUnorm2x16(u)
// row: float: m = packSnorm2x16(u)
// row: float: m = packHalf2x16(u)
// row: float: m = packUnorm4x8(vec4(u, v))
// row: float: m = packSnorm4x8(vec4(u, v))
// row: float: rv = unpackUnorm2x16(k)
// row: float: rv = unpackSnorm2x16(k)
// row: float: rv = unpackHalf2x16(k)
// row: float: r = unpackUnorm4x8(k).w
// row: float: r = unpackSnorm4x8(k).w
// row: float double: r = dot(u, v)
// row: float double: r = distance(u, v)
// row: float double: r = length(u)
// row: float double: rv = normalize(u)
// row: float double: rx = cross(x, y)
// row: float double: rv = faceforward(u, v, w)
// row: float double: rv = reflect(u, v)
// row: float double: rv = refract(u, v, a)
// row: float: r = dFdx(a)
// row: float: r = dFdy(a)
// row: float: r = fwidth(a)
// row: float: r = dFdxFine(a)
// row: float: r = dFdyFine(a)
// row: float: r = fwidthFine(a)
// row: float: r = dFdxCoarse(a)
// row: float: r = dFdyCoarse(a)
// row: float: r = fwidthCoarse(a)
// ----
r = -a
  float: Store(r, FNegate(a)) | r = -a; | STORE B[0].x IMM[0].xxxx -C[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FNegate(a)) | r = -a; | DNEG T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, SNegate(a)) | r = -a; | INEG T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, ISub(0, a)) | r = -a; | INEG T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = abs(a)
  float: Store(r, FAbs(a)) | r = abs(a); | STORE B[0].x IMM[0].xxxx |C[0].xxxx|; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FAbs(a)) | r = abs(a); | DABS T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, SAbs(a)) | r = abs(a); | IABS T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = sign(a)
  float: Store(r, FSign(a)) | r = sign(a); | SSG T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FSign(a)) | r = sign(a); | DSSG T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, SSign(a)) | r = sign(a); | ISSG T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a + b
  float: Store(r, FAdd(a, b)) | r = a + b; | ADD T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FAdd(a, b)) | r = a + b; | DADD T[0].xy C[0].xyxy C[0].zwzw; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, IAdd(a, b)) | r = a + b; | UADD T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, IAdd(a, b)) | r = a + b; | UADD T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a - b
  float: Store(r, FSub(a, b)) | r = a - b; | ADD T[0].x C[0].xxxx -C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FSub(a, b)) | r = a - b; | DNEG T[0].xy C[0].zwzw; DADD T[0].xy C[0].xyxy T[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, ISub(a, b)) | r = a - b; | UMAD T[0].x C[0].yyyy IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4294967295 0 0 0}
  uint: Store(r, ISub(a, b)) | r = a - b; | UMAD T[0].x C[0].yyyy IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4294967295 0 0 0}
r = a * b
  float: Store(r, FMul(a, b)) | r = a * b; | MUL T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FMul(a, b)) | r = a * b; | DMUL T[0].xy C[0].xyxy C[0].zwzw; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, IMul(a, b)) | r = a * b; | UMUL T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, IMul(a, b)) | r = a * b; | UMUL T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a / b
  float: Store(r, FDiv(a, b)) | r = a / b; | DIV T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FDiv(a, b)) | r = a / b; | DDIV T[0].xy C[0].xyxy C[0].zwzw; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, SDiv(a, b)) | r = a / b; | IDIV T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, UDiv(a, b)) | r = a / b; | UDIV T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
rv = u * a
  float: Store(rv, VectorTimesScalar(u, a)) | rv = u * a; | MUL T[0].xy C[1].xyyy C[0].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {8 0 0 0}
  double: Store(rv, VectorTimesScalar(u, a)) | rv = u * a; | DMUL T[0].xy C[2].xyxy C[0].xyxy; DMUL T[1].xy C[2].zwzw C[0].xyxy; MOV T[0].zw T[1].xxxy; STORE B[0] IMM[0].xxxx T[0]; IMM[0] UINT32 {16 0 0 0}
  int: Store(rv, IMul(u, CompositeConstruct(a, a))) | rv = u * a; | UMUL T[0].xy C[1].xyyy C[0].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {8 0 0 0}
  uint: Store(rv, IMul(u, CompositeConstruct(a, a))) | rv = u * a; | UMUL T[0].xy C[1].xyyy C[0].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {8 0 0 0}
r = a % b
  int: Store(r, SMod(a, b)) | r = a % b; | MOD T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, UMod(a, b)) | r = a % b; | UMOD T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = mod(a, b)
  float: Store(r, FMod(a, b)) | r = mod(a, b); | DIV T[0].x C[0].xxxx C[0].yyyy; FLR T[0].x T[0].xxxx; MAD T[0].x -C[0].yyyy T[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FMod(a, b)) | r = mod(a, b); | DDIV DFLR DMUL DNEG DADD STORE
r = min(a, b)
  float: Store(r, FMin(a, b)) | r = min(a, b); | MIN T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FMin(a, b)) | r = min(a, b); | DMIN T[0].xy C[0].xyxy C[0].zwzw; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, SMin(a, b)) | r = min(a, b); | IMIN T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, UMin(a, b)) | r = min(a, b); | UMIN T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = max(a, b)
  float: Store(r, FMax(a, b)) | r = max(a, b); | MAX T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FMax(a, b)) | r = max(a, b); | DMAX T[0].xy C[0].xyxy C[0].zwzw; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, SMax(a, b)) | r = max(a, b); | IMAX T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, UMax(a, b)) | r = max(a, b); | UMAX T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = clamp(a, b, c)
  float: Store(r, FClamp(a, b, c)) | r = clamp(a, b, c); | MAX T[0].x C[0].xxxx C[0].yyyy; MIN T[0].x T[0].xxxx C[0].zzzz; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FClamp(a, b, c)) | r = clamp(a, b, c); | DMAX T[0].xy C[0].xyxy C[0].zwzw; DMIN T[0].xy T[0].xyxy C[1].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, SClamp(a, b, c)) | r = clamp(a, b, c); | IMAX T[0].x C[0].xxxx C[0].yyyy; IMIN T[0].x T[0].xxxx C[0].zzzz; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, UClamp(a, b, c)) | r = clamp(a, b, c); | UMAX T[0].x C[0].xxxx C[0].yyyy; UMIN T[0].x T[0].xxxx C[0].zzzz; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = fma(a, b, c)
  float: Store(r, Fma(a, b, c)) | r = fma(a, b, c); | MAD T[0].x C[0].xxxx C[0].yyyy C[0].zzzz; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Fma(a, b, c)) | r = fma(a, b, c); | DMAD T[0].xy C[0].xyxy C[0].zwzw C[1].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = mix(a, b, c)
  float: Store(r, FMix(a, b, c)) | r = mix(a, b, c); | LRP T[0].x C[0].zzzz C[0].yyyy C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, FMix(a, b, c)) | r = mix(a, b, c); | DNEG DADD DMUL DMUL DADD STORE
r = smoothstep(a, b, c)
  float: Store(r, SmoothStep(a, b, c)) | r = smoothstep(a, b, c); | ADD DIV_SAT MUL MAD MUL STORE
  double: Store(r, SmoothStep(a, b, c)) | r = smoothstep(a, b, c); | DNEG DADD DNEG DADD DDIV DMAX DMIN DMUL DMUL DNEG DADD DMUL STORE
r = step(a, b)
  float: Store(r, Step(a, b)) | r = step(a, b); | SGE T[0].x C[0].yyyy C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Step(a, b)) | r = step(a, b); | DSLT T[0].x C[0].zwzw C[0].xyxy; UCMP T[0].xy T[0].xxxx IMM[0].xxxx IMM[0].xyyy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 1072693248 0 0}
r = floor(a)
  float: Store(r, Floor(a)) | r = floor(a); | FLR T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Floor(a)) | r = floor(a); | DFLR T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = ceil(a)
  float: Store(r, Ceil(a)) | r = ceil(a); | CEIL T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Ceil(a)) | r = ceil(a); | DCEIL T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = trunc(a)
  float: Store(r, Trunc(a)) | r = trunc(a); | TRUNC T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Trunc(a)) | r = trunc(a); | DTRUNC T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = roundEven(a)
  float: Store(r, RoundEven(a)) | r = roundEven(a); | ROUND T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, RoundEven(a)) | r = roundEven(a); | DROUND T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = round(a)
  float: Store(r, Round(a)) | r = round(a); | ROUND T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Round(a)) | r = round(a); | DROUND T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = fract(a)
  float: Store(r, Fract(a)) | r = fract(a); | FRC T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Fract(a)) | r = fract(a); | DFRAC T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = sqrt(a)
  float: Store(r, Sqrt(a)) | r = sqrt(a); | SQRT T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Sqrt(a)) | r = sqrt(a); | DSLT DRSQ_PRECISE DDIV_PRECISE UCMP STORE
r = inversesqrt(a)
  float: Store(r, InverseSqrt(a)) | r = inversesqrt(a); | RSQ T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, InverseSqrt(a)) | r = inversesqrt(a); | DRSQ T[0].xy C[0].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
t = isnan(a)
  float: Store(t, Select(IsNan(a), 1, 0)) | t = isnan(a); | FSNE T[0].x C[0].xxxx C[0].xxxx; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(IsNan(a), 1, 0)) | t = isnan(a); | DSNE T[0].x C[0].xyxy C[0].xyxy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 80 0 0}
t = isinf(a)
  float: Store(t, Select(IsInf(a), 1, 0)) | t = isinf(a); | FSEQ T[0].x |C[0].xxxx| IMM[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {2139095040 1 48 0}
  double: Store(t, Select(IsInf(a), 1, 0)) | t = isinf(a); | DABS T[0].xy C[0].xyxy; DSEQ T[0].x T[0].xyxy IMM[0].xyxy; AND T[0].x T[0].xxxx IMM[1].xxxx; STORE B[0].x IMM[1].yyyy T[0].xxxx; IMM[0] FLT64 {inf 0.0}; IMM[1] UINT32 {1 80 0 0}
r = frexp(a, n)
  float: Store(n, CompositeExtract(FrexpStruct(a), 1)); Store(r, CompositeExtract(FrexpStruct(a), 0)) | int t1; float t2 = frexp(a, t1); int t3 = t1; int t4; float t5 = frexp(a, t4); float t6 = t5; n = t3; r = t6; | FSLT MUL_PRECISE UCMP FSEQ ISHR AND UCMP UMAD UCMP FSLT MUL_PRECISE UCMP FSEQ AND OR UCMP STORE STORE
  double: Store(n, CompositeExtract(FrexpStruct(a), 1)); Store(r, CompositeExtract(FrexpStruct(a), 0)) | int t1; double t2 = frexp(a, t1); int t3 = t1; int t4; double t5 = frexp(a, t4); double t6 = t5; n = t3; r = t6; | DABS_PRECISE DSLT DMUL_PRECISE UCMP DSEQ ISHR AND UCMP UMAD UCMP DABS_PRECISE DSLT DMUL_PRECISE UCMP DSEQ AND OR MOV UCMP STORE STORE
r = ldexp(a, i)
  float: Store(r, Ldexp(a, i)) | r = ldexp(a, i); | IMAX IMIN IDIV UADD SHL MUL_PRECISE MUL_PRECISE UMAD UMAD UADD SHL MUL_PRECISE STORE
  double: Store(r, Ldexp(a, i)) | r = ldexp(a, i); | IMAX IMIN IDIV UADD SHL MOV DMUL_PRECISE DMUL_PRECISE UMAD UMAD UADD SHL MOV DMUL_PRECISE STORE
r = modf(a, s)
  float: Store(s, Trunc(a)); Store(r, FSub(a, Trunc(a))) | float t1 = trunc(a); float t2 = t1; float t3 = a - t1; s = t2; r = t3; | TRUNC T[0].x C[0].xxxx; ADD T[0].y C[0].xxxx -T[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].yyyy; IMM[0] UINT32 {4 0 0 0}
  double: Store(s, Trunc(a)); Store(r, FSub(a, Trunc(a))) | double t1 = trunc(a); double t2 = t1; double t3 = a - t1; s = t2; r = t3; | DTRUNC DNEG DADD STORE STORE
r = exp(a)
  float: Store(r, Exp(a)) | r = exp(a); | MUL T[0].x C[0].xxxx IMM[0].xxxx; EX2 T[0].x T[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1069066811 0 0 0}
r = exp2(a)
  float: Store(r, Exp2(a)) | r = exp2(a); | EX2 T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = log(a)
  float: Store(r, Log(a)) | r = log(a); | LG2 T[0].x C[0].xxxx; MUL T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1060205080 0 0 0}
r = log2(a)
  float: Store(r, Log2(a)) | r = log2(a); | LG2 T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = radians(a)
  float: Store(r, Radians(a)) | r = radians(a); | MUL T[0].x C[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1016003125 0 0 0}
r = degrees(a)
  float: Store(r, Degrees(a)) | r = degrees(a); | MUL T[0].x C[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1113927393 0 0 0}
r = sin(a)
  float: Store(r, Sin(a)) | r = sin(a); | SIN T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = cos(a)
  float: Store(r, Cos(a)) | r = cos(a); | COS T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = tan(a)
  float: Store(r, Tan(a)) | r = tan(a); | SIN T[0].x C[0].xxxx; COS T[0].y C[0].xxxx; DIV T[0].x T[0].xxxx T[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = asin(a)
  float: Store(r, Asin(a)) | r = asin(a); | ADD SQRT MAD MAD MAD MAD MAD MAD MAD MAD CMP STORE
r = acos(a)
  float: Store(r, Acos(a)) | r = acos(a); | ADD SQRT MAD MAD MAD MAD MAD MAD MAD MUL ADD CMP STORE
r = atan(a)
  float: Store(r, Atan(a)) | r = atan(a); | MIN MAX DIV MUL MAD MAD MAD MAD MAD MUL FSLT ADD UCMP CMP STORE
r = sinh(a)
  float: Store(r, Sinh(a)) | r = sinh(a); | MAD EX2 MAD EX2 ADD STORE
r = cosh(a)
  float: Store(r, Cosh(a)) | r = cosh(a); | MAD EX2 MAD EX2 ADD STORE
r = tanh(a)
  float: Store(r, Tanh(a)) | r = tanh(a); | MUL EX2 ADD ADD DIV CMP STORE
r = asinh(a)
  float: Store(r, Asinh(a)) | r = asinh(a); | MIN MAD SQRT MAX ADD LG2 MUL CMP STORE
r = acosh(a)
  float: Store(r, Acosh(a)) | r = acosh(a); | ADD SQRT SQRT MAD LG2 MUL STORE
r = atanh(a)
  float: Store(r, Atanh(a)) | r = atanh(a); | ADD ADD DIV LG2 MUL STORE
r = pow(a, b)
  float: Store(r, Pow(a, b)) | r = pow(a, b); | POW T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atan(a, b)
  float: Store(r, Atan2(a, b)) | r = atan(a, b); | MIN MAX DIV MUL MAD MAD MAD MAD MAD MUL FSLT ADD UCMP ADD CMP CMP STORE
t = a < b
  float: Store(t, Select(FOrdLessThan(a, b), 1, 0)) | t = a < b; | FSLT T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(FOrdLessThan(a, b), 1, 0)) | t = a < b; | DSLT T[0].x C[0].xyxy C[0].zwzw; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 80 0 0}
  int: Store(t, Select(SLessThan(a, b), 1, 0)) | t = a < b; | ISLT T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(ULessThan(a, b), 1, 0)) | t = a < b; | USLT T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
t = a <= b
  float: Store(t, Select(FOrdLessThanEqual(a, b), 1, 0)) | t = a <= b; | FSGE T[0].x C[0].yyyy C[0].xxxx; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(FOrdLessThanEqual(a, b), 1, 0)) | t = a <= b; | DSGE T[0].x C[0].zwzw C[0].xyxy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 80 0 0}
  int: Store(t, Select(SLessThanEqual(a, b), 1, 0)) | t = a <= b; | ISGE T[0].x C[0].yyyy C[0].xxxx; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(ULessThanEqual(a, b), 1, 0)) | t = a <= b; | USGE T[0].x C[0].yyyy C[0].xxxx; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
t = a > b
  float: Store(t, Select(FOrdLessThan(b, a), 1, 0)) | t = b < a; | FSLT T[0].x C[0].yyyy C[0].xxxx; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(FOrdLessThan(b, a), 1, 0)) | t = b < a; | DSLT T[0].x C[0].zwzw C[0].xyxy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 80 0 0}
  int: Store(t, Select(SLessThan(b, a), 1, 0)) | t = b < a; | ISLT T[0].x C[0].yyyy C[0].xxxx; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(ULessThan(b, a), 1, 0)) | t = b < a; | USLT T[0].x C[0].yyyy C[0].xxxx; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
t = a >= b
  float: Store(t, Select(FOrdLessThanEqual(b, a), 1, 0)) | t = b <= a; | FSGE T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(FOrdLessThanEqual(b, a), 1, 0)) | t = b <= a; | DSGE T[0].x C[0].xyxy C[0].zwzw; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 80 0 0}
  int: Store(t, Select(SLessThanEqual(b, a), 1, 0)) | t = b <= a; | ISGE T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(ULessThanEqual(b, a), 1, 0)) | t = b <= a; | USGE T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
t = a == b
  float: Store(t, Select(FOrdEqual(a, b), 1, 0)) | t = a == b; | FSEQ T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(FOrdEqual(a, b), 1, 0)) | t = a == b; | DSEQ T[0].x C[0].xyxy C[0].zwzw; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 80 0 0}
  int: Store(t, Select(IEqual(a, b), 1, 0)) | t = a == b; | USEQ T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(IEqual(a, b), 1, 0)) | t = a == b; | USEQ T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  bool: Store(t, Select(LogicalEqual(INotEqual(a, 0), INotEqual(b, 0)), 1, 0)) | t = a == b; | USNE T[0].xy C[0].xyyy IMM[0].xxxx; USEQ T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1 48 0}
t = a != b
  float: Store(t, Select(FUnordNotEqual(a, b), 1, 0)) | t = a != b; | FSNE T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(FUnordNotEqual(a, b), 1, 0)) | t = a != b; | DSNE T[0].x C[0].xyxy C[0].zwzw; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 80 0 0}
  int: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | USNE T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | USNE T[0].x C[0].xxxx C[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  bool: Store(t, Select(LogicalNotEqual(INotEqual(a, 0), INotEqual(b, 0)), 1, 0)) | t = a != b; | USNE T[0].xy C[0].xyyy IMM[0].xxxx; USNE T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1 48 0}
t = u == v
  float: Store(t, Select(All(FOrdEqual(u, v)), 1, 0)) | t = u == v; | FSEQ T[0].xy C[1].xyyy C[1].zwww; AND T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(All(FOrdEqual(u, v)), 1, 0)) | t = u == v; | DSEQ DSEQ AND AND STORE
  int: Store(t, Select(All(IEqual(u, v)), 1, 0)) | t = u == v; | USEQ T[0].xy C[1].xyyy C[1].zwww; AND T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(All(IEqual(u, v)), 1, 0)) | t = u == v; | USEQ T[0].xy C[1].xyyy C[1].zwww; AND T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  bool: Store(t, Select(All(LogicalEqual(INotEqual(u, ConstantComposite(0, 0)), INotEqual(v, ConstantComposite(0, 0)))), 1, 0)) | t = u == v; | USNE USEQ AND AND STORE
t = u != v
  float: Store(t, Select(Any(FUnordNotEqual(u, v)), 1, 0)) | t = u != v; | FSNE T[0].xy C[1].xyyy C[1].zwww; OR T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  double: Store(t, Select(Any(FUnordNotEqual(u, v)), 1, 0)) | t = u != v; | DSNE DSNE OR AND STORE
  int: Store(t, Select(Any(INotEqual(u, v)), 1, 0)) | t = u != v; | USNE T[0].xy C[1].xyyy C[1].zwww; OR T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  uint: Store(t, Select(Any(INotEqual(u, v)), 1, 0)) | t = u != v; | USNE T[0].xy C[1].xyyy C[1].zwww; OR T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {1 48 0 0}
  bool: Store(t, Select(Any(LogicalNotEqual(INotEqual(u, ConstantComposite(0, 0)), INotEqual(v, ConstantComposite(0, 0)))), 1, 0)) | t = u != v; | USNE USNE OR AND STORE
r = !a
  bool: Store(r, Select(LogicalNot(INotEqual(a, 0)), 1, 0)) | r = !a; | USNE T[0].x C[0].xxxx IMM[0].xxxx; NOT T[0].x T[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 1 0 0}
r = a && gl_FrontFacing
  bool: Store(r, Select(LogicalAnd(INotEqual(a, 0), gl_FrontFacing), 1, 0)) | r = a && gl_FrontFacing; | USNE FSLT AND AND STORE
r = a || gl_FrontFacing
  bool: Store(r, Select(LogicalOr(INotEqual(a, 0), gl_FrontFacing), 1, 0)) | r = a || gl_FrontFacing; | USNE FSLT OR AND STORE
r = a ^^ b
  bool: Store(r, Select(LogicalNotEqual(INotEqual(a, 0), INotEqual(b, 0)), 1, 0)) | r = a != b; | USNE T[0].xy C[0].xyyy IMM[0].xxxx; USNE T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 1 0 0}
r = any(u)
  bool: Store(r, Select(Any(INotEqual(u, ConstantComposite(0, 0))), 1, 0)) | r = any(u); | USNE T[0].xy C[1].xyyy IMM[0].xxxx; OR T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 1 0 0}
r = all(u)
  bool: Store(r, Select(All(INotEqual(u, ConstantComposite(0, 0))), 1, 0)) | r = all(u); | USNE T[0].xy C[1].xyyy IMM[0].xxxx; AND T[0].x T[0].xxxx T[0].yyyy; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 1 0 0}
rv = mix(u, v, q)
  float: Store(rv, Select(INotEqual(q, ConstantComposite(0, 0)), v, u)) | rv = mix(u, v, q); | USNE T[0].xy C[6].xyyy IMM[0].xxxx; UCMP T[0].xy T[0].xyyy C[1].zwww C[1].xyyy; STORE B[0].xy IMM[0].yyyy T[0].xyyy; IMM[0] UINT32 {0 8 0 0}
  double: Store(rv, Select(INotEqual(q, ConstantComposite(0, 0)), v, u)) | rv = mix(u, v, q); | USNE T[0].xy C[10].zwww IMM[0].xxxx; UCMP T[1] T[0].xxyy C[3] C[2]; STORE B[0] IMM[0].yyyy T[1]; IMM[0] UINT32 {0 16 0 0}
  int: Store(rv, Select(INotEqual(q, ConstantComposite(0, 0)), v, u)) | rv = mix(u, v, q); | USNE T[0].xy C[6].xyyy IMM[0].xxxx; UCMP T[0].xy T[0].xyyy C[1].zwww C[1].xyyy; STORE B[0].xy IMM[0].yyyy T[0].xyyy; IMM[0] UINT32 {0 8 0 0}
  uint: Store(rv, Select(INotEqual(q, ConstantComposite(0, 0)), v, u)) | rv = mix(u, v, q); | USNE T[0].xy C[6].xyyy IMM[0].xxxx; UCMP T[0].xy T[0].xyyy C[1].zwww C[1].xyyy; STORE B[0].xy IMM[0].yyyy T[0].xyyy; IMM[0] UINT32 {0 8 0 0}
  bool: Store(rv, Select(Select(INotEqual(q, ConstantComposite(0, 0)), INotEqual(v, ConstantComposite(0, 0)), INotEqual(u, ConstantComposite(0, 0))), ConstantComposite(1, 1), ConstantComposite(0, 0))) | rv = mix(u, v, q); | USNE USNE USNE UCMP AND STORE
r = ~a
  int: Store(r, Not(a)) | r = ~a; | NOT T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, Not(a)) | r = ~a; | NOT T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a & b
  int: Store(r, BitwiseAnd(a, b)) | r = a & b; | AND T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, BitwiseAnd(a, b)) | r = a & b; | AND T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a | b
  int: Store(r, BitwiseOr(a, b)) | r = a | b; | OR T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, BitwiseOr(a, b)) | r = a | b; | OR T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a ^ b
  int: Store(r, BitwiseXor(a, b)) | r = a ^ b; | XOR T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, BitwiseXor(a, b)) | r = a ^ b; | XOR T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a << b
  int: Store(r, ShiftLeftLogical(a, b)) | r = a << b; | SHL T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, ShiftLeftLogical(a, b)) | r = a << b; | SHL T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = a >> b
  int: Store(r, ShiftRightArithmetic(a, b)) | r = a >> b; | ISHR T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, ShiftRightLogical(a, b)) | r = a >> b; | USHR T[0].x C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = bitfieldReverse(a)
  int: Store(r, BitReverse(a)) | r = bitfieldReverse(a); | BREV T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, BitReverse(a)) | r = bitfieldReverse(a); | BREV T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
n = bitCount(a)
  int: Store(n, BitCount(a)) | n = bitCount(a); | POPC T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {28 0 0 0}
  uint: Store(n, Bitcast(BitCount(a))) | n = bitCount(a); | POPC T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {28 0 0 0}
n = findLSB(a)
  int: Store(n, FindILsb(a)) | n = findLSB(a); | LSB T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {28 0 0 0}
  uint: Store(n, Bitcast(FindILsb(a))) | n = findLSB(a); | LSB T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {28 0 0 0}
n = findMSB(a)
  int: Store(n, FindSMsb(a)) | n = findMSB(a); | IMSB T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {28 0 0 0}
  uint: Store(n, Bitcast(FindUMsb(a))) | n = findMSB(a); | UMSB T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {28 0 0 0}
imulExtended(a, b, r, s)
  int: Store(r, CompositeExtract(SMulExtended(a, b), 1)); Store(s, IMul(a, b)) | int t1; int t2; imulExtended(a, b, t1, t2); int t3 = t1; int t4 = a * b; int t5 = t4; r = t3; s = t5; | IMUL_HI T[0].x C[0].xxxx C[0].yyyy; UMUL T[0].y C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].yyyy; IMM[0] UINT32 {0 4 0 0}
umulExtended(a, b, r, s)
  uint: Store(r, CompositeExtract(UMulExtended(a, b), 1)); Store(s, IMul(a, b)) | uint t1; uint t2; umulExtended(a, b, t1, t2); uint t3 = t1; uint t4 = a * b; uint t5 = t4; r = t3; s = t5; | UMUL_HI T[0].x C[0].xxxx C[0].yyyy; UMUL T[0].y C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].xxxx T[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].yyyy; IMM[0] UINT32 {0 4 0 0}
r = uaddCarry(a, b, s)
  uint: Store(s, CompositeExtract(IAddCarry(a, b), 1)); Store(r, IAdd(a, b)) | uint t1 = uint(a + b < a); uint t2 = a + b; s = t1; r = t2; | UADD USLT AND STORE STORE
r = usubBorrow(a, b, s)
  uint: Store(s, CompositeExtract(ISubBorrow(a, b), 1)); Store(r, ISub(a, b)) | uint t1 = uint(a < b); uint t2 = a - b; s = t1; r = t2; | USLT AND UMAD STORE STORE
r = bitfieldExtract(a, i, j)
  int: Store(r, BitFieldSExtract(a, i, j)) | r = bitfieldExtract(a, i, j); | IBFE T[0].x C[0].xxxx C[4].wwww C[5].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, BitFieldUExtract(a, i, j)) | r = bitfieldExtract(a, i, j); | UBFE T[0].x C[0].xxxx C[4].wwww C[5].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = bitfieldInsert(a, b, i, j)
  int: Store(r, BitFieldInsert(a, b, i, j)) | r = bitfieldInsert(a, b, i, j); | BFI T[0].x C[0].xxxx C[0].yyyy C[4].wwww C[5].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, BitFieldInsert(a, b, i, j)) | r = bitfieldInsert(a, b, i, j); | BFI T[0].x C[0].xxxx C[0].yyyy C[4].wwww C[5].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
f = float(a)
  double: Store(f, FConvert(a)) | f = float(a); | D2F T[0].x C[0].xyxy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {64 0 0 0}
  int: Store(f, ConvertSToF(a)) | f = float(a); | I2F T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {36 0 0 0}
  uint: Store(f, ConvertUToF(a)) | f = float(a); | U2F T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {36 0 0 0}
  bool: Store(f, Select(INotEqual(a, 0), 1.0, 0.0)) | f = float(a); | USNE T[0].x C[0].xxxx IMM[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1065353216 36 0}
d = double(a)
  float: Store(d, FConvert(a)) | d = double(a); | F2D T[0].xy C[0].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {40 0 0 0}
  int: Store(d, ConvertSToF(a)) | d = double(a); | I2D T[0].xy C[0].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {40 0 0 0}
  uint: Store(d, ConvertUToF(a)) | d = double(a); | U2D T[0].xy C[0].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {40 0 0 0}
  bool: Store(d, Select(INotEqual(a, 0), 1.0, 0.0)) | d = double(a); | USNE T[0].x C[0].xxxx IMM[0].xxxx; UCMP T[0].xy T[0].xxxx IMM[0].xyyy IMM[0].xxxx; STORE B[0].xy IMM[0].zzzz T[0].xyyy; IMM[0] UINT32 {0 1072693248 40 0}
n = int(a)
  float: Store(n, ConvertFToS(a)) | n = int(a); | F2I T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {28 0 0 0}
  double: Store(n, ConvertFToS(a)) | n = int(a); | D2I T[0].x C[0].xyxy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {56 0 0 0}
  uint: Store(n, Bitcast(a)) | n = int(a); | STORE B[0].x IMM[0].xxxx C[0].xxxx; IMM[0] UINT32 {28 0 0 0}
  bool: Store(n, Select(INotEqual(a, 0), 1, 0)) | n = int(a); | USNE T[0].x C[0].xxxx IMM[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1 28 0}
m = uint(a)
  float: Store(m, ConvertFToU(a)) | m = uint(a); | F2U T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {32 0 0 0}
  double: Store(m, ConvertFToU(a)) | m = uint(a); | D2U T[0].x C[0].xyxy; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {60 0 0 0}
  int: Store(m, Bitcast(a)) | m = uint(a); | STORE B[0].x IMM[0].xxxx C[0].xxxx; IMM[0] UINT32 {32 0 0 0}
  bool: Store(m, Select(INotEqual(a, 0), 1, 0)) | m = uint(a); | USNE T[0].x C[0].xxxx IMM[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1 32 0}
t = bool(a)
  float: Store(t, Select(FUnordNotEqual(a, 0.0), 1, 0)) | t = bool(a); | FSNE T[0].x C[0].xxxx IMM[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1 48 0}
  double: Store(t, Select(FUnordNotEqual(a, 0.0), 1, 0)) | t = bool(a); | DSNE T[0].x C[0].xyxy IMM[0].xyxy; AND T[0].x T[0].xxxx IMM[1].xxxx; STORE B[0].x IMM[1].yyyy T[0].xxxx; IMM[0] FLT64 {0.0 0.0}; IMM[1] UINT32 {1 80 0 0}
  int: Store(t, Select(INotEqual(a, 0), 1, 0)) | t = bool(a); | USNE T[0].x C[0].xxxx IMM[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1 48 0}
  uint: Store(t, Select(INotEqual(a, 0), 1, 0)) | t = bool(a); | USNE T[0].x C[0].xxxx IMM[0].xxxx; AND T[0].x T[0].xxxx IMM[0].yyyy; STORE B[0].x IMM[0].zzzz T[0].xxxx; IMM[0] UINT32 {0 1 48 0}
n = floatBitsToInt(a)
  float: Store(n, Bitcast(a)) | n = floatBitsToInt(a); | STORE B[0].x IMM[0].xxxx C[0].xxxx; IMM[0] UINT32 {28 0 0 0}
m = floatBitsToUint(a)
  float: Store(m, Bitcast(a)) | m = floatBitsToUint(a); | STORE B[0].x IMM[0].xxxx C[0].xxxx; IMM[0] UINT32 {32 0 0 0}
f = intBitsToFloat(a)
  int: Store(f, Bitcast(a)) | f = intBitsToFloat(a); | STORE B[0].x IMM[0].xxxx C[0].xxxx; IMM[0] UINT32 {36 0 0 0}
f = uintBitsToFloat(a)
  uint: Store(f, Bitcast(a)) | f = uintBitsToFloat(a); | STORE B[0].x IMM[0].xxxx C[0].xxxx; IMM[0] UINT32 {36 0 0 0}
d = packDouble2x32(u)
  uint: Store(d, PackDouble2x32(u)) | d = packDouble2x32(u); | MOV T[0].xy C[1].xyyy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {40 0 0 0}
m = unpackDouble2x32(a).y
  double: Store(m, CompositeExtract(UnpackDouble2x32(a), 1)) | m = unpackDouble2x32(a).y; | STORE B[0].x IMM[0].xxxx C[0].yyyy; IMM[0] UINT32 {60 0 0 0}
m = packUnorm2x16(u)
  float: Store(m, PackUnorm2x16(u)) | m = packUnorm2x16(u); | MOV_SAT MUL_PRECISE ROUND_PRECISE F2U SHL OR STORE
m = packSnorm2x16(u)
  float: Store(m, PackSnorm2x16(u)) | m = packSnorm2x16(u); | MAX_PRECISE MIN_PRECISE MUL_PRECISE ROUND_PRECISE F2I AND SHL OR STORE
m = packHalf2x16(u)
  float: Store(m, PackHalf2x16(u)) | m = packHalf2x16(u); | AND USLT USLT UCMP MUL_PRECISE ROUND_PRECISE F2U UMAD USHR AND UADD UADD USHR UMIN UCMP UCMP USHR AND OR SHL OR STORE
m = packUnorm4x8(vec4(u, v))
  float: Store(m, PackUnorm4x8(VectorShuffle(u, v, 0, 1, 2, 3))) | m = packUnorm4x8(vec4(u, v)); | MOV_SAT MUL_PRECISE ROUND_PRECISE F2U SHL OR OR OR STORE
m = packSnorm4x8(vec4(u, v))
  float: Store(m, PackSnorm4x8(VectorShuffle(u, v, 0, 1, 2, 3))) | m = packSnorm4x8(vec4(u, v)); | MAX_PRECISE MIN_PRECISE MUL_PRECISE ROUND_PRECISE F2I AND SHL OR OR OR STORE
rv = unpackUnorm2x16(k)
  float: Store(rv, UnpackUnorm2x16(k)) | rv = unpackUnorm2x16(k); | SHL USHR U2F_PRECISE DIV_PRECISE STORE
rv = unpackSnorm2x16(k)
  float: Store(rv, UnpackSnorm2x16(k)) | rv = unpackSnorm2x16(k); | SHL ISHR I2F_PRECISE DIV_PRECISE MAX_PRECISE STORE
rv = unpackHalf2x16(k)
  float: Store(rv, UnpackHalf2x16(k)) | rv = unpackHalf2x16(k); | USHR MOV AND USLT U2F_PRECISE MUL_PRECISE SHL USLT UCMP UADD UCMP AND SHL OR STORE
r = unpackUnorm4x8(k).w
  float: Store(r, CompositeExtract(UnpackUnorm4x8(k), 3)) | r = unpackUnorm4x8(k).w; | SHL USHR U2F_PRECISE DIV_PRECISE STORE
r = unpackSnorm4x8(k).w
  float: Store(r, CompositeExtract(UnpackSnorm4x8(k), 3)) | r = unpackSnorm4x8(k).w; | SHL ISHR I2F_PRECISE DIV_PRECISE MAX_PRECISE STORE
r = dot(u, v)
  float: Store(r, Dot(u, v)) | r = dot(u, v); | DP2 T[0].x C[1].xyyy C[1].zwww; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Dot(u, v)) | r = dot(u, v); | DMUL T[0].xy C[2].xyxy C[3].xyxy; DMUL T[1].xy C[2].zwzw C[3].zwzw; DADD T[0].xy T[0].xyxy T[1].xyxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {0 0 0 0}
r = distance(u, v)
  float: Store(r, Distance(u, v)) | r = distance(u, v); | ADD T[0].xy C[1].xyyy -C[1].zwww; DP2 T[0].x T[0].xyyy T[0].xyyy; SQRT T[0].x T[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Distance(u, v)) | r = distance(u, v); | DNEG DNEG DADD DADD DMUL DMUL DADD DSLT DRSQ_PRECISE DDIV_PRECISE UCMP STORE
r = length(u)
  float: Store(r, Length(u)) | r = length(u); | DP2 T[0].x C[1].xyyy C[1].xyyy; SQRT T[0].x T[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  double: Store(r, Length(u)) | r = length(u); | DMUL DMUL DADD DSLT DRSQ_PRECISE DDIV_PRECISE UCMP STORE
rv = normalize(u)
  float: Store(rv, Normalize(u)) | rv = normalize(u); | DP2 T[0].x C[1].xyyy C[1].xyyy; RSQ T[0].x T[0].xxxx; MUL T[0].xy C[1].xyyy T[0].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {8 0 0 0}
  double: Store(rv, Normalize(u)) | rv = normalize(u); | DMUL DMUL DADD DRSQ DMUL DMUL MOV STORE
rx = cross(x, y)
  float: Store(rx, Cross(x, y)) | rx = cross(x, y); | MUL T[0].xyz C[3].yzxx C[4].zxyy; MAD T[0].xyz -C[3].zxyy C[4].yzxx T[0].xyzz; STORE B[0].xyz IMM[0].xxxx T[0].xyzz; IMM[0] UINT32 {16 0 0 0}
  double: Store(rx, Cross(x, y)) | rx = cross(x, y); | DMUL DMUL DMUL DMUL DMUL DMUL DNEG DNEG DNEG DADD DADD DADD MOV STORE STORE
rv = faceforward(u, v, w)
  float: Store(rv, FaceForward(u, v, w)) | rv = faceforward(u, v, w); | DP2 T[0].x C[2].xyyy C[1].zwww; CMP T[0].xy T[0].xxxx C[1].xyyy -C[1].xyyy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {8 0 0 0}
  double: Store(rv, FaceForward(u, v, w)) | rv = faceforward(u, v, w); | DMUL DMUL DADD DSLT DNEG DNEG UCMP UCMP STORE
rv = reflect(u, v)
  float: Store(rv, Reflect(u, v)) | rv = reflect(u, v); | DP2 T[0].x C[1].zwww C[1].xyyy; MUL T[0].x IMM[0].xxxx T[0].xxxx; MAD T[0].xy -C[1].zwww T[0].xxxx C[1].xyyy; STORE B[0].xy IMM[0].yyyy T[0].xyyy; IMM[0] UINT32 {1073741824 8 0 0}
  double: Store(rv, Reflect(u, v)) | rv = reflect(u, v); | DMUL DMUL DADD DMUL DMUL DMUL DNEG DNEG DADD DADD MOV STORE
rv = refract(u, v, a)
  float: Store(rv, Refract(u, v, a)) | rv = refract(u, v, a); | DP2 MUL MAD MAD MUL SQRT MAD MAD CMP STORE
  double: Store(rv, Refract(u, v, a)) | rv = refract(u, v, a); | DMUL DMUL DADD DMUL DMUL DNEG DADD DMUL DNEG DADD DABS DSLT DMUL DMUL DMUL DSLT DRSQ_PRECISE DDIV_PRECISE UCMP DADD DMUL DMUL DNEG DNEG DADD DADD UCMP UCMP STORE
r = dFdx(a)
  float: Store(r, DPdx(a)) | r = dFdx(a); | DDX T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = dFdy(a)
  float: Store(r, DPdy(a)) | r = dFdy(a); | DDY T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = fwidth(a)
  float: Store(r, Fwidth(a)) | r = fwidth(a); | DDX T[0].x C[0].xxxx; DDY T[0].y C[0].xxxx; ADD T[0].x |T[0].xxxx| |T[0].yyyy|; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = dFdxFine(a)
  float: Store(r, DPdxFine(a)) | r = dFdxFine(a); | DDX_FINE T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = dFdyFine(a)
  float: Store(r, DPdyFine(a)) | r = dFdyFine(a); | DDY_FINE T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = fwidthFine(a)
  float: Store(r, FwidthFine(a)) | r = fwidthFine(a); | DDX_FINE T[0].x C[0].xxxx; DDY_FINE T[0].y C[0].xxxx; ADD T[0].x |T[0].xxxx| |T[0].yyyy|; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = dFdxCoarse(a)
  float: Store(r, DPdxCoarse(a)) | r = dFdxCoarse(a); | DDX T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = dFdyCoarse(a)
  float: Store(r, DPdyCoarse(a)) | r = dFdyCoarse(a); | DDY T[0].x C[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = fwidthCoarse(a)
  float: Store(r, FwidthCoarse(a)) | r = fwidthCoarse(a); | DDX T[0].x C[0].xxxx; DDY T[0].y C[0].xxxx; ADD T[0].x |T[0].xxxx| |T[0].yyyy|; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
