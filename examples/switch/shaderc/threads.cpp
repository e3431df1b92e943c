// Eight threads share one compiler and one set of options, through libshaderc's C++ wrapper.
#include <cassert>
#include <future>
#include <shaderc/shaderc.hpp>

int main() {
    const shaderc::Compiler compiler;
    shaderc::CompileOptions options;
    options.SetOptimizationLevel(shaderc_optimization_level_performance);
    auto compile = [&] {
        const char *text = "#version 450\nvoid main() { gl_Position = vec4(sin(gl_VertexIndex)); }\n";
        auto result = compiler.CompileGlslToSpv(text, shaderc_vertex_shader, "wave.vert", options);
        return std::vector<uint32_t>(result.cbegin(), result.cend());
    };
    std::vector<std::future<std::vector<uint32_t>>> modules;
    for (int i = 0; i < 8; i++) modules.push_back(std::async(std::launch::async, compile));
    const auto expected = compile();
    assert(expected.at(0) == 0x07230203);
    for (auto &module : modules) assert(module.get() == expected);
}
