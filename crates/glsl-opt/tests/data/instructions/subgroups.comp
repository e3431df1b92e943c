#version 450
// target: vulkan1.1
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform In { $T a; uint k; uvec4 ballot; };
layout(std430, binding = 1) buffer Out { $T r; uint m; bool t; };
void main() { $ROW; }
// row: bool: r = subgroupElect()
// row: bool: r = subgroupAll(a)
// row: bool: r = subgroupAny(a)
// row: bool: r = anyInvocationARB(a)
// row: bool: r = allInvocationsARB(a)
// row: bool: r = allInvocationsEqualARB(a)
// row: float double int uint bool: t = subgroupAllEqual(a)
// row: bool: m = subgroupBallot(a).y
// row: bool: m = uint(ballotARB(a))
// row: uint: t = subgroupInverseBallot(ballot)
// row: uint: t = subgroupBallotBitExtract(ballot, a)
// row: uint: r = subgroupBallotBitCount(ballot)
// row: uint: r = subgroupBallotInclusiveBitCount(ballot)
// row: uint: r = subgroupBallotExclusiveBitCount(ballot)
// row: uint: r = subgroupBallotFindLSB(ballot)
// row: uint: r = subgroupBallotFindMSB(ballot)
// row: float int uint: r = readInvocationARB(a, k)
// row: float int uint: r = readFirstInvocationARB(a)
// row: float double int uint bool: r = subgroupBroadcast(a, 2u)
// row: float double int uint bool: r = subgroupQuadBroadcast(a, 2u)
// row: float double int uint bool: r = subgroupShuffleXor(a, k)
// row: float double int uint bool: r = subgroupShuffleUp(a, k)
// row: float double int uint bool: r = subgroupShuffleDown(a, k)
// row: float double int uint bool: r = subgroupShuffle(a, k)
// row: float double int uint bool: r = subgroupBroadcastFirst(a)
// row: float double int uint bool: r = subgroupQuadSwapHorizontal(a)
// row: float double int uint bool: r = subgroupQuadSwapVertical(a)
// row: float double int uint bool: r = subgroupQuadSwapDiagonal(a)
// row: float double int uint: r = subgroupAdd(a)
// row: float double int uint: r = subgroupMul(a)
// row: float double int uint: r = subgroupMin(a)
// row: float double int uint: r = subgroupMax(a)
// row: int uint bool: r = subgroupAnd(a)
// row: int uint bool: r = subgroupOr(a)
// row: int uint bool: r = subgroupXor(a)
// row: float double int uint: r = subgroupInclusiveAdd(a)
// row: float double int uint: r = subgroupInclusiveMul(a)
// row: float double int uint: r = subgroupInclusiveMin(a)
// row: float double int uint: r = subgroupInclusiveMax(a)
// row: int uint bool: r = subgroupInclusiveAnd(a)
// row: int uint bool: r = subgroupInclusiveOr(a)
// row: int uint bool: r = subgroupInclusiveXor(a)
// row: float double int uint: r = subgroupExclusiveAdd(a)
// row: float double int uint: r = subgroupExclusiveMul(a)
// row: float double int uint: r = subgroupExclusiveMin(a)
// row: float double int uint: r = subgroupExclusiveMax(a)
// row: int uint bool: r = subgroupExclusiveAnd(a)
// row: int uint bool: r = subgroupExclusiveOr(a)
// row: int uint bool: r = subgroupExclusiveXor(a)
// row: float double int uint: r = subgroupClusteredAdd(a, 4u)
// row: float double int uint: r = subgroupClusteredMul(a, 4u)
// row: float double int uint: r = subgroupClusteredMin(a, 4u)
// row: float double int uint: r = subgroupClusteredMax(a, 4u)
// row: int uint bool: r = subgroupClusteredAnd(a, 4u)
// row: int uint bool: r = subgroupClusteredOr(a, 4u)
// row: int uint bool: r = subgroupClusteredXor(a, 4u)
// ----
r = subgroupElect()
  bool: Store(r, Select(GroupNonUniformElect(3), 1, 0)) | bool t1 = subgroupElect(); r = t1; | -
r = subgroupAll(a)
  bool: Store(r, Select(GroupNonUniformAll(3, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupAll(a); r = t1; | -
r = subgroupAny(a)
  bool: Store(r, Select(GroupNonUniformAny(3, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupAny(a); r = t1; | -
r = anyInvocationARB(a)
  bool: Store(r, Select(SubgroupAnyKHR(INotEqual(a, 0)), 1, 0)) | bool t1 = anyInvocationARB(a); r = t1; | -
r = allInvocationsARB(a)
  bool: Store(r, Select(SubgroupAllKHR(INotEqual(a, 0)), 1, 0)) | bool t1 = allInvocationsARB(a); r = t1; | -
r = allInvocationsEqualARB(a)
  bool: Store(r, Select(SubgroupAllEqualKHR(INotEqual(a, 0)), 1, 0)) | bool t1 = allInvocationsEqualARB(a); r = t1; | -
t = subgroupAllEqual(a)
  float: Store(t, Select(GroupNonUniformAllEqual(3, a), 1, 0)) | bool t1 = subgroupAllEqual(a); t = t1; | -
  double: Store(t, Select(GroupNonUniformAllEqual(3, a), 1, 0)) | bool t1 = subgroupAllEqual(a); t = t1; | -
  int: Store(t, Select(GroupNonUniformAllEqual(3, a), 1, 0)) | bool t1 = subgroupAllEqual(a); t = t1; | -
  uint: Store(t, Select(GroupNonUniformAllEqual(3, a), 1, 0)) | bool t1 = subgroupAllEqual(a); t = t1; | -
  bool: Store(t, Select(GroupNonUniformAllEqual(3, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupAllEqual(a); t = t1; | -
m = subgroupBallot(a).y
  bool: Store(m, CompositeExtract(GroupNonUniformBallot(3, INotEqual(a, 0)), 1)) | uvec4 t1 = subgroupBallot(a); m = t1.y; | -
m = uint(ballotARB(a))
  bool: Store(m, UConvert(Bitcast(VectorShuffle(SubgroupBallotKHR(INotEqual(a, 0)), SubgroupBallotKHR(INotEqual(a, 0)), 0, 1)))) | uint64_t t1 = ballotARB(a); m = uint(t1); | -
t = subgroupInverseBallot(ballot)
  uint: Store(t, Select(GroupNonUniformInverseBallot(3, ballot), 1, 0)) | bool t1 = subgroupInverseBallot(ballot); t = t1; | -
t = subgroupBallotBitExtract(ballot, a)
  uint: Store(t, Select(GroupNonUniformBallotBitExtract(3, ballot, a), 1, 0)) | bool t1 = subgroupBallotBitExtract(ballot, a); t = t1; | -
r = subgroupBallotBitCount(ballot)
  uint: Store(r, GroupNonUniformBallotBitCount(3, Reduce, ballot)) | uint t1 = subgroupBallotBitCount(ballot); r = t1; | -
r = subgroupBallotInclusiveBitCount(ballot)
  uint: Store(r, GroupNonUniformBallotBitCount(3, InclusiveScan, ballot)) | uint t1 = subgroupBallotInclusiveBitCount(ballot); r = t1; | -
r = subgroupBallotExclusiveBitCount(ballot)
  uint: Store(r, GroupNonUniformBallotBitCount(3, ExclusiveScan, ballot)) | uint t1 = subgroupBallotExclusiveBitCount(ballot); r = t1; | -
r = subgroupBallotFindLSB(ballot)
  uint: Store(r, GroupNonUniformBallotFindLSB(3, ballot)) | uint t1 = subgroupBallotFindLSB(ballot); r = t1; | -
r = subgroupBallotFindMSB(ballot)
  uint: Store(r, GroupNonUniformBallotFindMSB(3, ballot)) | uint t1 = subgroupBallotFindMSB(ballot); r = t1; | -
r = readInvocationARB(a, k)
  float: Store(r, SubgroupReadInvocationKHR(a, k)) | float t1 = readInvocationARB(a, k); r = t1; | -
  int: Store(r, SubgroupReadInvocationKHR(a, k)) | int t1 = readInvocationARB(a, k); r = t1; | -
  uint: Store(r, SubgroupReadInvocationKHR(a, k)) | uint t1 = readInvocationARB(a, k); r = t1; | -
r = readFirstInvocationARB(a)
  float: Store(r, SubgroupFirstInvocationKHR(a)) | float t1 = readFirstInvocationARB(a); r = t1; | -
  int: Store(r, SubgroupFirstInvocationKHR(a)) | int t1 = readFirstInvocationARB(a); r = t1; | -
  uint: Store(r, SubgroupFirstInvocationKHR(a)) | uint t1 = readFirstInvocationARB(a); r = t1; | -
r = subgroupBroadcast(a, 2u)
  float: Store(r, GroupNonUniformBroadcast(3, a, 2)) | float t1 = subgroupBroadcast(a, 2u); r = t1; | -
  double: Store(r, GroupNonUniformBroadcast(3, a, 2)) | double t1 = subgroupBroadcast(a, 2u); r = t1; | -
  int: Store(r, GroupNonUniformBroadcast(3, a, 2)) | int t1 = subgroupBroadcast(a, 2u); r = t1; | -
  uint: Store(r, GroupNonUniformBroadcast(3, a, 2)) | uint t1 = subgroupBroadcast(a, 2u); r = t1; | -
  bool: Store(r, Select(GroupNonUniformBroadcast(3, INotEqual(a, 0), 2), 1, 0)) | bool t1 = subgroupBroadcast(a, 2u); r = t1; | -
r = subgroupQuadBroadcast(a, 2u)
  float: Store(r, GroupNonUniformQuadBroadcast(3, a, 2)) | float t1 = subgroupQuadBroadcast(a, 2u); r = t1; | -
  double: Store(r, GroupNonUniformQuadBroadcast(3, a, 2)) | double t1 = subgroupQuadBroadcast(a, 2u); r = t1; | -
  int: Store(r, GroupNonUniformQuadBroadcast(3, a, 2)) | int t1 = subgroupQuadBroadcast(a, 2u); r = t1; | -
  uint: Store(r, GroupNonUniformQuadBroadcast(3, a, 2)) | uint t1 = subgroupQuadBroadcast(a, 2u); r = t1; | -
  bool: Store(r, Select(GroupNonUniformQuadBroadcast(3, INotEqual(a, 0), 2), 1, 0)) | bool t1 = subgroupQuadBroadcast(a, 2u); r = t1; | -
r = subgroupShuffleXor(a, k)
  float: Store(r, GroupNonUniformShuffleXor(3, a, k)) | float t1 = subgroupShuffleXor(a, k); r = t1; | -
  double: Store(r, GroupNonUniformShuffleXor(3, a, k)) | double t1 = subgroupShuffleXor(a, k); r = t1; | -
  int: Store(r, GroupNonUniformShuffleXor(3, a, k)) | int t1 = subgroupShuffleXor(a, k); r = t1; | -
  uint: Store(r, GroupNonUniformShuffleXor(3, a, k)) | uint t1 = subgroupShuffleXor(a, k); r = t1; | -
  bool: Store(r, Select(GroupNonUniformShuffleXor(3, INotEqual(a, 0), k), 1, 0)) | bool t1 = subgroupShuffleXor(a, k); r = t1; | -
r = subgroupShuffleUp(a, k)
  float: Store(r, GroupNonUniformShuffleUp(3, a, k)) | float t1 = subgroupShuffleUp(a, k); r = t1; | -
  double: Store(r, GroupNonUniformShuffleUp(3, a, k)) | double t1 = subgroupShuffleUp(a, k); r = t1; | -
  int: Store(r, GroupNonUniformShuffleUp(3, a, k)) | int t1 = subgroupShuffleUp(a, k); r = t1; | -
  uint: Store(r, GroupNonUniformShuffleUp(3, a, k)) | uint t1 = subgroupShuffleUp(a, k); r = t1; | -
  bool: Store(r, Select(GroupNonUniformShuffleUp(3, INotEqual(a, 0), k), 1, 0)) | bool t1 = subgroupShuffleUp(a, k); r = t1; | -
r = subgroupShuffleDown(a, k)
  float: Store(r, GroupNonUniformShuffleDown(3, a, k)) | float t1 = subgroupShuffleDown(a, k); r = t1; | -
  double: Store(r, GroupNonUniformShuffleDown(3, a, k)) | double t1 = subgroupShuffleDown(a, k); r = t1; | -
  int: Store(r, GroupNonUniformShuffleDown(3, a, k)) | int t1 = subgroupShuffleDown(a, k); r = t1; | -
  uint: Store(r, GroupNonUniformShuffleDown(3, a, k)) | uint t1 = subgroupShuffleDown(a, k); r = t1; | -
  bool: Store(r, Select(GroupNonUniformShuffleDown(3, INotEqual(a, 0), k), 1, 0)) | bool t1 = subgroupShuffleDown(a, k); r = t1; | -
r = subgroupShuffle(a, k)
  float: Store(r, GroupNonUniformShuffle(3, a, k)) | float t1 = subgroupShuffle(a, k); r = t1; | -
  double: Store(r, GroupNonUniformShuffle(3, a, k)) | double t1 = subgroupShuffle(a, k); r = t1; | -
  int: Store(r, GroupNonUniformShuffle(3, a, k)) | int t1 = subgroupShuffle(a, k); r = t1; | -
  uint: Store(r, GroupNonUniformShuffle(3, a, k)) | uint t1 = subgroupShuffle(a, k); r = t1; | -
  bool: Store(r, Select(GroupNonUniformShuffle(3, INotEqual(a, 0), k), 1, 0)) | bool t1 = subgroupShuffle(a, k); r = t1; | -
r = subgroupBroadcastFirst(a)
  float: Store(r, GroupNonUniformBroadcastFirst(3, a)) | float t1 = subgroupBroadcastFirst(a); r = t1; | -
  double: Store(r, GroupNonUniformBroadcastFirst(3, a)) | double t1 = subgroupBroadcastFirst(a); r = t1; | -
  int: Store(r, GroupNonUniformBroadcastFirst(3, a)) | int t1 = subgroupBroadcastFirst(a); r = t1; | -
  uint: Store(r, GroupNonUniformBroadcastFirst(3, a)) | uint t1 = subgroupBroadcastFirst(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformBroadcastFirst(3, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupBroadcastFirst(a); r = t1; | -
r = subgroupQuadSwapHorizontal(a)
  float: Store(r, GroupNonUniformQuadSwap(3, a, 0)) | float t1 = subgroupQuadSwapHorizontal(a); r = t1; | -
  double: Store(r, GroupNonUniformQuadSwap(3, a, 0)) | double t1 = subgroupQuadSwapHorizontal(a); r = t1; | -
  int: Store(r, GroupNonUniformQuadSwap(3, a, 0)) | int t1 = subgroupQuadSwapHorizontal(a); r = t1; | -
  uint: Store(r, GroupNonUniformQuadSwap(3, a, 0)) | uint t1 = subgroupQuadSwapHorizontal(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformQuadSwap(3, INotEqual(a, 0), 0), 1, 0)) | bool t1 = subgroupQuadSwapHorizontal(a); r = t1; | -
r = subgroupQuadSwapVertical(a)
  float: Store(r, GroupNonUniformQuadSwap(3, a, 1)) | float t1 = subgroupQuadSwapVertical(a); r = t1; | -
  double: Store(r, GroupNonUniformQuadSwap(3, a, 1)) | double t1 = subgroupQuadSwapVertical(a); r = t1; | -
  int: Store(r, GroupNonUniformQuadSwap(3, a, 1)) | int t1 = subgroupQuadSwapVertical(a); r = t1; | -
  uint: Store(r, GroupNonUniformQuadSwap(3, a, 1)) | uint t1 = subgroupQuadSwapVertical(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformQuadSwap(3, INotEqual(a, 0), 1), 1, 0)) | bool t1 = subgroupQuadSwapVertical(a); r = t1; | -
r = subgroupQuadSwapDiagonal(a)
  float: Store(r, GroupNonUniformQuadSwap(3, a, 2)) | float t1 = subgroupQuadSwapDiagonal(a); r = t1; | -
  double: Store(r, GroupNonUniformQuadSwap(3, a, 2)) | double t1 = subgroupQuadSwapDiagonal(a); r = t1; | -
  int: Store(r, GroupNonUniformQuadSwap(3, a, 2)) | int t1 = subgroupQuadSwapDiagonal(a); r = t1; | -
  uint: Store(r, GroupNonUniformQuadSwap(3, a, 2)) | uint t1 = subgroupQuadSwapDiagonal(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformQuadSwap(3, INotEqual(a, 0), 2), 1, 0)) | bool t1 = subgroupQuadSwapDiagonal(a); r = t1; | -
r = subgroupAdd(a)
  float: Store(r, GroupNonUniformFAdd(3, Reduce, a)) | float t1 = subgroupAdd(a); r = t1; | -
  double: Store(r, GroupNonUniformFAdd(3, Reduce, a)) | double t1 = subgroupAdd(a); r = t1; | -
  int: Store(r, GroupNonUniformIAdd(3, Reduce, a)) | int t1 = subgroupAdd(a); r = t1; | -
  uint: Store(r, GroupNonUniformIAdd(3, Reduce, a)) | uint t1 = subgroupAdd(a); r = t1; | -
r = subgroupMul(a)
  float: Store(r, GroupNonUniformFMul(3, Reduce, a)) | float t1 = subgroupMul(a); r = t1; | -
  double: Store(r, GroupNonUniformFMul(3, Reduce, a)) | double t1 = subgroupMul(a); r = t1; | -
  int: Store(r, GroupNonUniformIMul(3, Reduce, a)) | int t1 = subgroupMul(a); r = t1; | -
  uint: Store(r, GroupNonUniformIMul(3, Reduce, a)) | uint t1 = subgroupMul(a); r = t1; | -
r = subgroupMin(a)
  float: Store(r, GroupNonUniformFMin(3, Reduce, a)) | float t1 = subgroupMin(a); r = t1; | -
  double: Store(r, GroupNonUniformFMin(3, Reduce, a)) | double t1 = subgroupMin(a); r = t1; | -
  int: Store(r, GroupNonUniformSMin(3, Reduce, a)) | int t1 = subgroupMin(a); r = t1; | -
  uint: Store(r, GroupNonUniformUMin(3, Reduce, a)) | uint t1 = subgroupMin(a); r = t1; | -
r = subgroupMax(a)
  float: Store(r, GroupNonUniformFMax(3, Reduce, a)) | float t1 = subgroupMax(a); r = t1; | -
  double: Store(r, GroupNonUniformFMax(3, Reduce, a)) | double t1 = subgroupMax(a); r = t1; | -
  int: Store(r, GroupNonUniformSMax(3, Reduce, a)) | int t1 = subgroupMax(a); r = t1; | -
  uint: Store(r, GroupNonUniformUMax(3, Reduce, a)) | uint t1 = subgroupMax(a); r = t1; | -
r = subgroupAnd(a)
  int: Store(r, GroupNonUniformBitwiseAnd(3, Reduce, a)) | int t1 = subgroupAnd(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseAnd(3, Reduce, a)) | uint t1 = subgroupAnd(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalAnd(3, Reduce, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupAnd(a); r = t1; | -
r = subgroupOr(a)
  int: Store(r, GroupNonUniformBitwiseOr(3, Reduce, a)) | int t1 = subgroupOr(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseOr(3, Reduce, a)) | uint t1 = subgroupOr(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalOr(3, Reduce, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupOr(a); r = t1; | -
r = subgroupXor(a)
  int: Store(r, GroupNonUniformBitwiseXor(3, Reduce, a)) | int t1 = subgroupXor(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseXor(3, Reduce, a)) | uint t1 = subgroupXor(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalXor(3, Reduce, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupXor(a); r = t1; | -
r = subgroupInclusiveAdd(a)
  float: Store(r, GroupNonUniformFAdd(3, InclusiveScan, a)) | float t1 = subgroupInclusiveAdd(a); r = t1; | -
  double: Store(r, GroupNonUniformFAdd(3, InclusiveScan, a)) | double t1 = subgroupInclusiveAdd(a); r = t1; | -
  int: Store(r, GroupNonUniformIAdd(3, InclusiveScan, a)) | int t1 = subgroupInclusiveAdd(a); r = t1; | -
  uint: Store(r, GroupNonUniformIAdd(3, InclusiveScan, a)) | uint t1 = subgroupInclusiveAdd(a); r = t1; | -
r = subgroupInclusiveMul(a)
  float: Store(r, GroupNonUniformFMul(3, InclusiveScan, a)) | float t1 = subgroupInclusiveMul(a); r = t1; | -
  double: Store(r, GroupNonUniformFMul(3, InclusiveScan, a)) | double t1 = subgroupInclusiveMul(a); r = t1; | -
  int: Store(r, GroupNonUniformIMul(3, InclusiveScan, a)) | int t1 = subgroupInclusiveMul(a); r = t1; | -
  uint: Store(r, GroupNonUniformIMul(3, InclusiveScan, a)) | uint t1 = subgroupInclusiveMul(a); r = t1; | -
r = subgroupInclusiveMin(a)
  float: Store(r, GroupNonUniformFMin(3, InclusiveScan, a)) | float t1 = subgroupInclusiveMin(a); r = t1; | -
  double: Store(r, GroupNonUniformFMin(3, InclusiveScan, a)) | double t1 = subgroupInclusiveMin(a); r = t1; | -
  int: Store(r, GroupNonUniformSMin(3, InclusiveScan, a)) | int t1 = subgroupInclusiveMin(a); r = t1; | -
  uint: Store(r, GroupNonUniformUMin(3, InclusiveScan, a)) | uint t1 = subgroupInclusiveMin(a); r = t1; | -
r = subgroupInclusiveMax(a)
  float: Store(r, GroupNonUniformFMax(3, InclusiveScan, a)) | float t1 = subgroupInclusiveMax(a); r = t1; | -
  double: Store(r, GroupNonUniformFMax(3, InclusiveScan, a)) | double t1 = subgroupInclusiveMax(a); r = t1; | -
  int: Store(r, GroupNonUniformSMax(3, InclusiveScan, a)) | int t1 = subgroupInclusiveMax(a); r = t1; | -
  uint: Store(r, GroupNonUniformUMax(3, InclusiveScan, a)) | uint t1 = subgroupInclusiveMax(a); r = t1; | -
r = subgroupInclusiveAnd(a)
  int: Store(r, GroupNonUniformBitwiseAnd(3, InclusiveScan, a)) | int t1 = subgroupInclusiveAnd(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseAnd(3, InclusiveScan, a)) | uint t1 = subgroupInclusiveAnd(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalAnd(3, InclusiveScan, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupInclusiveAnd(a); r = t1; | -
r = subgroupInclusiveOr(a)
  int: Store(r, GroupNonUniformBitwiseOr(3, InclusiveScan, a)) | int t1 = subgroupInclusiveOr(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseOr(3, InclusiveScan, a)) | uint t1 = subgroupInclusiveOr(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalOr(3, InclusiveScan, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupInclusiveOr(a); r = t1; | -
r = subgroupInclusiveXor(a)
  int: Store(r, GroupNonUniformBitwiseXor(3, InclusiveScan, a)) | int t1 = subgroupInclusiveXor(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseXor(3, InclusiveScan, a)) | uint t1 = subgroupInclusiveXor(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalXor(3, InclusiveScan, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupInclusiveXor(a); r = t1; | -
r = subgroupExclusiveAdd(a)
  float: Store(r, GroupNonUniformFAdd(3, ExclusiveScan, a)) | float t1 = subgroupExclusiveAdd(a); r = t1; | -
  double: Store(r, GroupNonUniformFAdd(3, ExclusiveScan, a)) | double t1 = subgroupExclusiveAdd(a); r = t1; | -
  int: Store(r, GroupNonUniformIAdd(3, ExclusiveScan, a)) | int t1 = subgroupExclusiveAdd(a); r = t1; | -
  uint: Store(r, GroupNonUniformIAdd(3, ExclusiveScan, a)) | uint t1 = subgroupExclusiveAdd(a); r = t1; | -
r = subgroupExclusiveMul(a)
  float: Store(r, GroupNonUniformFMul(3, ExclusiveScan, a)) | float t1 = subgroupExclusiveMul(a); r = t1; | -
  double: Store(r, GroupNonUniformFMul(3, ExclusiveScan, a)) | double t1 = subgroupExclusiveMul(a); r = t1; | -
  int: Store(r, GroupNonUniformIMul(3, ExclusiveScan, a)) | int t1 = subgroupExclusiveMul(a); r = t1; | -
  uint: Store(r, GroupNonUniformIMul(3, ExclusiveScan, a)) | uint t1 = subgroupExclusiveMul(a); r = t1; | -
r = subgroupExclusiveMin(a)
  float: Store(r, GroupNonUniformFMin(3, ExclusiveScan, a)) | float t1 = subgroupExclusiveMin(a); r = t1; | -
  double: Store(r, GroupNonUniformFMin(3, ExclusiveScan, a)) | double t1 = subgroupExclusiveMin(a); r = t1; | -
  int: Store(r, GroupNonUniformSMin(3, ExclusiveScan, a)) | int t1 = subgroupExclusiveMin(a); r = t1; | -
  uint: Store(r, GroupNonUniformUMin(3, ExclusiveScan, a)) | uint t1 = subgroupExclusiveMin(a); r = t1; | -
r = subgroupExclusiveMax(a)
  float: Store(r, GroupNonUniformFMax(3, ExclusiveScan, a)) | float t1 = subgroupExclusiveMax(a); r = t1; | -
  double: Store(r, GroupNonUniformFMax(3, ExclusiveScan, a)) | double t1 = subgroupExclusiveMax(a); r = t1; | -
  int: Store(r, GroupNonUniformSMax(3, ExclusiveScan, a)) | int t1 = subgroupExclusiveMax(a); r = t1; | -
  uint: Store(r, GroupNonUniformUMax(3, ExclusiveScan, a)) | uint t1 = subgroupExclusiveMax(a); r = t1; | -
r = subgroupExclusiveAnd(a)
  int: Store(r, GroupNonUniformBitwiseAnd(3, ExclusiveScan, a)) | int t1 = subgroupExclusiveAnd(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseAnd(3, ExclusiveScan, a)) | uint t1 = subgroupExclusiveAnd(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalAnd(3, ExclusiveScan, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupExclusiveAnd(a); r = t1; | -
r = subgroupExclusiveOr(a)
  int: Store(r, GroupNonUniformBitwiseOr(3, ExclusiveScan, a)) | int t1 = subgroupExclusiveOr(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseOr(3, ExclusiveScan, a)) | uint t1 = subgroupExclusiveOr(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalOr(3, ExclusiveScan, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupExclusiveOr(a); r = t1; | -
r = subgroupExclusiveXor(a)
  int: Store(r, GroupNonUniformBitwiseXor(3, ExclusiveScan, a)) | int t1 = subgroupExclusiveXor(a); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseXor(3, ExclusiveScan, a)) | uint t1 = subgroupExclusiveXor(a); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalXor(3, ExclusiveScan, INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupExclusiveXor(a); r = t1; | -
r = subgroupClusteredAdd(a, 4u)
  float: Store(r, GroupNonUniformFAdd(3, ClusteredReduce, a, 4)) | float t1 = subgroupClusteredAdd(a, 4u); r = t1; | -
  double: Store(r, GroupNonUniformFAdd(3, ClusteredReduce, a, 4)) | double t1 = subgroupClusteredAdd(a, 4u); r = t1; | -
  int: Store(r, GroupNonUniformIAdd(3, ClusteredReduce, a, 4)) | int t1 = subgroupClusteredAdd(a, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformIAdd(3, ClusteredReduce, a, 4)) | uint t1 = subgroupClusteredAdd(a, 4u); r = t1; | -
r = subgroupClusteredMul(a, 4u)
  float: Store(r, GroupNonUniformFMul(3, ClusteredReduce, a, 4)) | float t1 = subgroupClusteredMul(a, 4u); r = t1; | -
  double: Store(r, GroupNonUniformFMul(3, ClusteredReduce, a, 4)) | double t1 = subgroupClusteredMul(a, 4u); r = t1; | -
  int: Store(r, GroupNonUniformIMul(3, ClusteredReduce, a, 4)) | int t1 = subgroupClusteredMul(a, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformIMul(3, ClusteredReduce, a, 4)) | uint t1 = subgroupClusteredMul(a, 4u); r = t1; | -
r = subgroupClusteredMin(a, 4u)
  float: Store(r, GroupNonUniformFMin(3, ClusteredReduce, a, 4)) | float t1 = subgroupClusteredMin(a, 4u); r = t1; | -
  double: Store(r, GroupNonUniformFMin(3, ClusteredReduce, a, 4)) | double t1 = subgroupClusteredMin(a, 4u); r = t1; | -
  int: Store(r, GroupNonUniformSMin(3, ClusteredReduce, a, 4)) | int t1 = subgroupClusteredMin(a, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformUMin(3, ClusteredReduce, a, 4)) | uint t1 = subgroupClusteredMin(a, 4u); r = t1; | -
r = subgroupClusteredMax(a, 4u)
  float: Store(r, GroupNonUniformFMax(3, ClusteredReduce, a, 4)) | float t1 = subgroupClusteredMax(a, 4u); r = t1; | -
  double: Store(r, GroupNonUniformFMax(3, ClusteredReduce, a, 4)) | double t1 = subgroupClusteredMax(a, 4u); r = t1; | -
  int: Store(r, GroupNonUniformSMax(3, ClusteredReduce, a, 4)) | int t1 = subgroupClusteredMax(a, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformUMax(3, ClusteredReduce, a, 4)) | uint t1 = subgroupClusteredMax(a, 4u); r = t1; | -
r = subgroupClusteredAnd(a, 4u)
  int: Store(r, GroupNonUniformBitwiseAnd(3, ClusteredReduce, a, 4)) | int t1 = subgroupClusteredAnd(a, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseAnd(3, ClusteredReduce, a, 4)) | uint t1 = subgroupClusteredAnd(a, 4u); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalAnd(3, ClusteredReduce, INotEqual(a, 0), 4), 1, 0)) | bool t1 = subgroupClusteredAnd(a, 4u); r = t1; | -
r = subgroupClusteredOr(a, 4u)
  int: Store(r, GroupNonUniformBitwiseOr(3, ClusteredReduce, a, 4)) | int t1 = subgroupClusteredOr(a, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseOr(3, ClusteredReduce, a, 4)) | uint t1 = subgroupClusteredOr(a, 4u); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalOr(3, ClusteredReduce, INotEqual(a, 0), 4), 1, 0)) | bool t1 = subgroupClusteredOr(a, 4u); r = t1; | -
r = subgroupClusteredXor(a, 4u)
  int: Store(r, GroupNonUniformBitwiseXor(3, ClusteredReduce, a, 4)) | int t1 = subgroupClusteredXor(a, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformBitwiseXor(3, ClusteredReduce, a, 4)) | uint t1 = subgroupClusteredXor(a, 4u); r = t1; | -
  bool: Store(r, Select(GroupNonUniformLogicalXor(3, ClusteredReduce, INotEqual(a, 0), 4), 1, 0)) | bool t1 = subgroupClusteredXor(a, 4u); r = t1; | -
