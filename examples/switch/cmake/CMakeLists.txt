# A project that finds glslc and glslangValidator through FindVulkan, and probes for an extension.
cmake_minimum_required(VERSION 3.24)
project(sky LANGUAGES C)

find_package(Vulkan REQUIRED COMPONENTS glslc glslangValidator)
set(shaders "${CMAKE_CURRENT_SOURCE_DIR}/../shaders")

execute_process(COMMAND "${Vulkan_GLSLC_EXECUTABLE}" -o - "${shaders}/probe.comp" OUTPUT_QUIET ERROR_VARIABLE complaint)
if(NOT complaint MATCHES "extension not supported: GL_EXT_not_yet_invented")
  message(FATAL_ERROR "The probe was misread: ${complaint}")
endif()

add_custom_command(
  OUTPUT sky.spv
  COMMAND Vulkan::glslc --target-env=vulkan1.1 -O -DEXPOSURE=1.5 -MD -MF sky.d "${shaders}/sky.frag" -o sky.spv
  DEPFILE sky.d
  VERBATIM)
add_custom_command(
  OUTPUT sky-debug.spv
  COMMAND Vulkan::glslangValidator -V -gVS -DEXPOSURE=1.5 --depfile sky-debug.d "${shaders}/sky.frag" -o sky-debug.spv
  DEPFILE sky-debug.d
  VERBATIM)
add_custom_target(shaders ALL DEPENDS sky.spv sky-debug.spv)
