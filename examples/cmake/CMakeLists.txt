# Compiles the example shaders, each again when a file that it includes changes:
#
#     cmake -S examples/cmake -B build -G Ninja -DGLSL_OPT=$PWD/target/release/glsl-opt && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(shaders LANGUAGES NONE)

find_program(GLSL_OPT glsl-opt REQUIRED)

foreach(name mesh.vert mesh.frag particles.comp)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/../shaders/${name}")
  set(module "${CMAKE_CURRENT_BINARY_DIR}/${name}.spv")
  add_custom_command(
    OUTPUT "${module}"
    COMMAND "${GLSL_OPT}" --target-env=vulkan1.1 -MD -MF "${module}.d" -o "${module}" "${source}"
    DEPENDS "${source}"
    DEPFILE "${module}.d"
    VERBATIM)
  list(APPEND modules "${module}")
endforeach()

add_custom_target(shaders ALL DEPENDS ${modules})
