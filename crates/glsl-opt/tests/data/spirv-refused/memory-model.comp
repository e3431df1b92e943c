#version 450
#pragma use_vulkan_memory_model
void main() {} //~ error: which needs SPIR-V 1.3
