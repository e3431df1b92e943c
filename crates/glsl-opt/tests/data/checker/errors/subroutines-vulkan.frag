#version 450
// target: vulkan
subroutine void Action(); //~ error: `subroutine` is reserved here: it does not exist in Vulkan GLSL
