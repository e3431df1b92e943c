#version 120
int uint, flat, layout, sample, buffer, texture2D, sampler, case;
#extension GL_EXT_gpu_shader4 : enable
flat varying unsigned int a;
// ----
(variables Scalar(I32) uint flat layout sample buffer texture2D sampler case)
(variables flat varying Scalar(U32) a)
