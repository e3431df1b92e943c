#version 450
VULKAN GL_core_profile GL_EXT_buffer_reference GL_ES
// ----
#version 450
100 1 1 GL_ES
