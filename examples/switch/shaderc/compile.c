// Compiles a shader through libshaderc's C interface, and writes its module to standard output.
#include <assert.h>
#include <shaderc/shaderc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SKY[] = "#version 450\n"
                          "#include <outer.glsl>\n"
                          "uniform texture2D clouds;\n"
                          "uniform sampler linear;\n"
                          "layout(location = 0) out vec4 color;\n"
                          "void main() { color = texture(sampler2D(clouds, linear), vec2(GAIN)) * HALF; }\n";

static shaderc_include_result *resolve(void *unreleased, const char *path, int type, const char *from, size_t depth) {
    const char *name = "", *text = "there is no such file";
    if (strcmp(path, "outer.glsl") == 0) {
        assert(type == shaderc_include_type_standard && strcmp(from, "sky") == 0 && depth == 1);
        name = "lib/outer.glsl";
        text = "#include \"inner.glsl\"\n";
    } else if (strcmp(path, "inner.glsl") == 0 && type == shaderc_include_type_standard) {
        // It stands in quotes, so this is the second try.
        assert(strcmp(from, "lib/outer.glsl") == 0 && depth == 2);
        name = "lib/inner.glsl";
        text = "#define HALF 0.5\n";
    }
    shaderc_include_result *answer = malloc(sizeof *answer);
    *answer = (shaderc_include_result){name, strlen(name), text, strlen(text), NULL};
    ++*(int *)unreleased;
    return answer;
}

static void release(void *unreleased, shaderc_include_result *answer) {
    --*(int *)unreleased;
    free(answer);
}

static shaderc_compiler_t compiler;
static shaderc_compile_options_t options;

static void expect(const char *text, shaderc_shader_kind kind, shaderc_compilation_status status, const char *words) {
    shaderc_compilation_result_t result = shaderc_compile_into_spv(compiler, text, strlen(text), kind, "sky", "main", options);
    assert(shaderc_result_get_compilation_status(result) == status);
    assert(strstr(shaderc_result_get_error_message(result), words));
    assert((shaderc_result_get_length(result) > 0) == (status == shaderc_compilation_status_success));
    shaderc_result_release(result);
}

int main(void) {
    int unreleased = 0;
    compiler = shaderc_compiler_initialize();
    options = shaderc_compile_options_initialize();
    shaderc_compile_options_add_macro_definition(options, "GAIN", 4, "0.25", 4);
    shaderc_compile_options_set_include_callbacks(options, resolve, release, &unreleased);
    shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_1);
    expect(SKY, shaderc_fragment_shader, shaderc_compilation_status_compilation_error, "sky:3: error: 'binding'");

    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    shaderc_compile_options_set_binding_base(options, shaderc_uniform_kind_sampler, 16);
    shaderc_compilation_result_t result =
        shaderc_compile_into_spv_assembly(compiler, SKY, strlen(SKY), shaderc_fragment_shader, "sky", "main", options);
    assert(strstr(shaderc_result_get_bytes(result), "OpDecorate %linear Binding 16"));
    shaderc_result_release(result);

    shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
    result = shaderc_compile_into_spv(compiler, SKY, strlen(SKY), shaderc_glsl_default_fragment_shader, "sky", "main", options);
    assert(fwrite(shaderc_result_get_bytes(result), shaderc_result_get_length(result), 1, stdout) == 1);
    shaderc_result_release(result);

    const char *warned = "#version 450\n#extension GL_EXT_none : enable\nvoid main() {}\n";
    expect(warned, shaderc_mesh_shader, shaderc_compilation_status_compilation_error, "sky:1: error:");
    expect(warned, shaderc_compute_shader, shaderc_compilation_status_success, "sky:2: warning:");
    expect(warned, shaderc_glsl_infer_from_source, shaderc_compilation_status_invalid_stage, "stage");
    expect("#version 450\n#include <none>\n", shaderc_vertex_shader, shaderc_compilation_status_compilation_error, "no such file");
    shaderc_compile_options_set_warnings_as_errors(options);
    expect(warned, shaderc_compute_shader, shaderc_compilation_status_compilation_error, "sky:2: error:");
    shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
    expect(warned, shaderc_compute_shader, shaderc_compilation_status_configuration_error, "HLSL");

    assert(unreleased == 0);
    shaderc_compile_options_release(options);
    shaderc_compiler_release(compiler);
}
