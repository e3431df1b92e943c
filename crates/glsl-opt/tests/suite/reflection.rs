//! Reflection, and the translation from OpenGL to Vulkan.
