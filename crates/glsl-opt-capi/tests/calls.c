/* Calls what the examples do not: each option must reach the compiler, and each wrong call must be refused.
 * .ci/run runs it under valgrind. */

#include <GLES3/gl32.h>
#include <glsl_opt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))
#define OK(call) CHECK((call) == GLSL_OPT_OK)
#define BAD(call) CHECK((call) == GLSL_OPT_BAD_ARGUMENT)

static glsl_opt_options *options;

static void start(glsl_opt_format format) {
    glsl_opt_options_free(options);
    options = glsl_opt_options_new();
    OK(glsl_opt_options_set_target(options, GLSL_OPT_TARGET_OPENGL));
    OK(glsl_opt_options_set_format(options, format));
}

/* Frees the buffer, which may be SPIR-V. */
static int holds(glsl_opt_buffer *buffer, const char *words) {
    const char *data = glsl_opt_buffer_data(buffer);
    int found = 0;
    for (size_t at = 0; at + strlen(words) <= glsl_opt_buffer_size(buffer); at++)
        found |= memcmp(data + at, words, strlen(words)) == 0;
    glsl_opt_buffer_free(buffer);
    return found;
}

static glsl_opt_buffer *output_of(const char *text) {
    glsl_opt_buffer *output;
    OK(glsl_opt_translate(options, GLSL_OPT_STAGE_FRAGMENT, "a.frag", text, strlen(text), &output, NULL));
    return output;
}

static glsl_opt_buffer *log_of(const char *text, glsl_opt_status expected) {
    glsl_opt_buffer *output, *log;
    CHECK(glsl_opt_translate(options, GLSL_OPT_STAGE_FRAGMENT, "a.frag", text, strlen(text), &output, &log) == expected);
    CHECK((output != NULL) == (expected == GLSL_OPT_OK));
    glsl_opt_buffer_free(output);
    return log;
}

static glsl_opt_program_object *linked(glsl_opt_stage stage, const char *text) {
    glsl_opt_object *object;
    glsl_opt_program_object *program;
    OK(glsl_opt_compile(options, stage, "a", text, strlen(text), &object, NULL));
    OK(glsl_opt_link_object(options, (const glsl_opt_object *[]){object}, 1, &program, NULL));
    glsl_opt_object_free(object);
    return program;
}

static void test_preprocessing(void) {
    glsl_opt_buffer *output;
    start(GLSL_OPT_FORMAT_GLSL);
    OK(glsl_opt_options_define(options, "A", "1"));
    OK(glsl_opt_options_undefine(options, "A"));
    OK(glsl_opt_options_set_preamble(options, "#define B 2\n"));
    OK(glsl_opt_options_set_default_version(options, "130"));
    OK(glsl_opt_preprocess(options, GLSL_OPT_STAGE_VERTEX, "a", "A B __VERSION__", 15, &output, NULL));
    CHECK(holds(output, "A 2 130"));
    OK(glsl_opt_preprocess(options, GLSL_OPT_STAGE_VERTEX, "a", NULL, 0, &output, NULL));
    glsl_opt_buffer_free(output);

    OK(glsl_opt_options_force_version(options, "330"));
    CHECK(holds(output_of("#version 120\nvoid main() {}"), "#version 330"));
    OK(glsl_opt_options_force_version(options, ""));
    CHECK(holds(output_of("#version 120\nvoid main() {}"), "#version 120"));
    OK(glsl_opt_options_force_version(options, "331"));
    CHECK(holds(log_of("void main() {}", GLSL_OPT_BAD_ARGUMENT), "331"));

    start(GLSL_OPT_FORMAT_GLSL);
    OK(glsl_opt_options_set_limit(options, GLSL_OPT_LIMIT_SOURCE_BYTES, 8));
    CHECK(holds(log_of("void main() {}", GLSL_OPT_INVALID), "error"));
    CHECK(strstr(glsl_opt_known_extensions(), "GL_ARB_gpu_shader5 ") != NULL);
}

static void test_spirv(void) {
    start(GLSL_OPT_FORMAT_SPIRV);
    OK(glsl_opt_options_set_spirv_version(options, 1, 3));
    OK(glsl_opt_options_set_entry_point(options, "shade"));
    glsl_opt_buffer *output = output_of("#version 450\nvoid main() {}");
    CHECK(((const uint32_t *)glsl_opt_buffer_data(output))[1] == 0x10300 && holds(output, "shade"));
}

static void test_lacks(void) {
    static const char text[] = "#version 450\n"
                               "uniform float f; uniform int i; out float x;\n"
                               "void main() { switch (i) { case 0: discard; case 7: x = trunc(f); } }";
    start(GLSL_OPT_FORMAT_GLSL);
    OK(glsl_opt_options_lack_operation_on(options, "trunc", "double"));
    CHECK(holds(output_of(text), "switch") && holds(output_of(text), "trunc"));
    OK(glsl_opt_options_lack_operation_on(options, "trunc", "float"));
    OK(glsl_opt_options_lack_feature(options, GLSL_OPT_FEATURE_SWITCH));
    CHECK(!holds(output_of(text), "switch") && !holds(output_of(text), "trunc"));
}

static void test_untrusted_shaders(void) {
    static const char text[] = "#version 450\n"
                               "uniform float list[4]; uniform int i; out float x, y;\n"
                               "void main() { float unset; x = list[i] + unset; }";
    start(GLSL_OPT_FORMAT_GLSL);
    CHECK(!holds(log_of(text, GLSL_OPT_OK), "unset") && !holds(output_of(text), "y = 0.0") && !holds(output_of(text), ", 3"));
    OK(glsl_opt_options_set_switch(options, GLSL_OPT_WARN_UNINITIALIZED, 1));
    CHECK(holds(log_of(text, GLSL_OPT_OK), "unset"));
    OK(glsl_opt_options_set_switch(options, GLSL_OPT_ZERO_INITIALIZE, 1));
    OK(glsl_opt_options_set_switch(options, GLSL_OPT_ROBUST_ACCESS, 1));
    CHECK(holds(output_of(text), "y = 0.0") && holds(output_of(text), ", 3"));
}

static void test_diagnostics(void) {
    start(GLSL_OPT_FORMAT_GLSL);
    glsl_opt_buffer *log = log_of("float x = 1.0f;\nint x;", GLSL_OPT_INVALID);
    const glsl_opt_diagnostic *warning = glsl_opt_diagnostic_at(log, 0), *error = warning;
    CHECK(warning->severity == GLSL_OPT_SEVERITY_WARNING && strcmp(warning->code, "float-suffix") == 0);
    size_t at = 0;
    while (error->severity != GLSL_OPT_SEVERITY_ERROR) error = glsl_opt_diagnostic_at(log, ++at);
    CHECK(strcmp(error->file, "a.frag") == 0 && error->line == 2 && error->column == 5 && strstr(error->message, "`x`"));
    const glsl_opt_diagnostic *note = glsl_opt_diagnostic_at(log, at + 1);
    CHECK(note->severity == GLSL_OPT_SEVERITY_NOTE && note->line == 1 && glsl_opt_diagnostic_at(log, at + 2) == NULL);
    glsl_opt_buffer_free(log);

    glsl_opt_buffer *output;
    BAD(glsl_opt_translate(NULL, GLSL_OPT_STAGE_VERTEX, "a", "", 0, &output, &log));
    CHECK(glsl_opt_diagnostic_at(log, 0)->line == 0 && strstr(glsl_opt_diagnostic_at(log, 0)->message, "options"));
    glsl_opt_buffer_free(log);
    CHECK(glsl_opt_diagnostic_at(NULL, 0) == NULL);
}

static void test_layouts(void) {
    start(GLSL_OPT_FORMAT_SPIRV);
    OK(glsl_opt_options_set_switch(options, GLSL_OPT_SEPARABLE, 1));
    OK(glsl_opt_options_set_switch(options, GLSL_OPT_SEPARATE_FEEDBACK, 1));
    glsl_opt_program_object *program = linked(GLSL_OPT_STAGE_COMPUTE, "#version 430\nlayout(local_size_x = 8, local_size_z = 2) in; void main() {}");
    const glsl_opt_program_info *info = glsl_opt_get_program_info(program);
    CHECK(info->work_group_size_x == 8 && info->work_group_size_y == 1 && info->work_group_size_z == 2);
    CHECK(info->stages == GL_COMPUTE_SHADER_BIT && info->separable && info->transform_feedback_buffer_mode == GL_SEPARATE_ATTRIBS);
    glsl_opt_program_object_free(program);

    program = linked(GLSL_OPT_STAGE_GEOMETRY, "#version 430\nlayout(lines_adjacency, invocations = 3) in;\n"
                                              "layout(line_strip, max_vertices = 5) out; void main() {}");
    info = glsl_opt_get_program_info(program);
    CHECK(info->geometry_input_type == GL_LINES_ADJACENCY && info->geometry_output_type == GL_LINE_STRIP);
    CHECK(info->geometry_vertices_out == 5 && info->geometry_shader_invocations == 3);
    glsl_opt_program_object_free(program);

    program = linked(GLSL_OPT_STAGE_TESS_EVALUATION, "#version 430\nlayout(quads, fractional_odd_spacing, cw) in; void main() {}");
    info = glsl_opt_get_program_info(program);
    CHECK(info->tess_gen_mode == GL_QUADS && info->tess_gen_spacing == GL_FRACTIONAL_ODD);
    CHECK(info->tess_gen_vertex_order == GL_CW && !info->tess_gen_point_mode);
    glsl_opt_program_object_free(program);
}

static void test_pipelines(void) {
    glsl_opt_draw_state state = {.size = sizeof state, .color_attachments = 1, .alpha_func = GL_GREATER};
    glsl_opt_pipeline *pipeline;
    glsl_opt_program *variant;
    glsl_opt_places *places;
    glsl_opt_buffer *output;
    start(GLSL_OPT_FORMAT_TGSI);
    OK(glsl_opt_options_set_switch(options, GLSL_OPT_SEPARABLE, 1));
    glsl_opt_program_object *vertex = linked(GLSL_OPT_STAGE_VERTEX, "#version 310 es\nuniform vec4 u; out vec4 a; void main() { a = u; }");
    glsl_opt_program_object *fragment = linked(GLSL_OPT_STAGE_FRAGMENT, "#version 310 es\nin highp vec4 a; out lowp vec4 c; void main() { c = a; }");
    glsl_opt_program_object *other = linked(GLSL_OPT_STAGE_FRAGMENT, "#version 310 es\nin highp vec4 b; out lowp vec4 c; void main() { c = b; }");
    CHECK(glsl_opt_pipeline_new((const glsl_opt_program_object *[]){vertex, other}, 2, &pipeline, NULL) == GLSL_OPT_INVALID);
    BAD(glsl_opt_pipeline_new((const glsl_opt_program_object *[]){vertex, NULL}, 2, &pipeline, NULL));
    BAD(glsl_opt_pipeline_new(NULL, 0, &pipeline, NULL));
    OK(glsl_opt_pipeline_new((const glsl_opt_program_object *[]){fragment, vertex}, 2, &pipeline, NULL));
    CHECK(glsl_opt_resource_location_index(fragment, GL_PROGRAM_OUTPUT, "c") == 0);
    CHECK(glsl_opt_get_interface_info(vertex, GL_UNIFORM)->num_locations == 1);
    BAD(glsl_opt_program_object_places(vertex, &places, NULL));
    glsl_opt_program_object_free(vertex);
    glsl_opt_program_object_free(fragment);
    glsl_opt_program_object_free(other);

    BAD(glsl_opt_pipeline_variant(pipeline, NULL, &variant, NULL));
    OK(glsl_opt_pipeline_variant(pipeline, &state, &variant, NULL));
    glsl_opt_pipeline_free(pipeline);
    OK(glsl_opt_write(variant, GLSL_OPT_STAGE_FRAGMENT, &output, NULL));
    CHECK(holds(output, "KILL"));
    OK(glsl_opt_variant_places(variant, &places, NULL));
    glsl_opt_program_free(variant);
    const glsl_opt_place *own = glsl_opt_place_at(places, 0), *added = glsl_opt_place_at(places, 1);
    CHECK(strcmp(own->name, "u") == 0 && own->resource == 0 && own->stages == GL_VERTEX_SHADER_BIT);
    CHECK(strcmp(added->name, "gl_AlphaReference") == 0 && added->resource == -1 && added->type == GL_FLOAT);
    CHECK(added->stages == GL_FRAGMENT_SHADER_BIT && glsl_opt_place_at(places, 2) == NULL);
    glsl_opt_places_free(places);
}

static glsl_opt_status variant_status(const glsl_opt_program_object *program, const void *state) {
    glsl_opt_program *variant;
    glsl_opt_status status = glsl_opt_variant(program, state, &variant, NULL);
    glsl_opt_program_free(variant);
    return status;
}

static void test_wrong_calls(void) {
    start(GLSL_OPT_FORMAT_SPIRV);
    glsl_opt_program_object *program = linked(GLSL_OPT_STAGE_FRAGMENT, "uniform vec4 u; void main() { gl_FragColor = u; }"), *other;
    glsl_opt_program *variant;
    glsl_opt_places *places;
    glsl_opt_buffer *output;

    /* As a later release's header would have it. */
    struct { glsl_opt_draw_state state; uint32_t later; } longer = {{.size = sizeof longer}, 0};
    OK(variant_status(program, &longer));
    longer.later = 1;
    BAD(variant_status(program, &longer));
    BAD(variant_status(program, &(glsl_opt_draw_state){0}));
    BAD(variant_status(program, &(glsl_opt_draw_state){.size = sizeof longer.state, .alpha_func = GL_FUNC_ADD}));
    BAD(variant_status(program, &(glsl_opt_draw_state){.size = sizeof longer.state, .blend_equation = GL_FUNC_ADD}));
    BAD(variant_status(program, &(glsl_opt_draw_state){.size = sizeof longer.state, .blend_equation = GL_SCREEN}));
    BAD(variant_status(program, &(glsl_opt_draw_state){.size = sizeof longer.state, .point_size = 3}));
    BAD(variant_status(program, NULL));
    BAD(variant_status(NULL, &longer));
    BAD(glsl_opt_pipeline_variant(NULL, &longer.state, &variant, NULL));

    BAD(glsl_opt_options_set_api(options, "gles4.0"));
    BAD(glsl_opt_options_set_api(options, NULL));
    BAD(glsl_opt_options_set_from_opengl(options, 1 << 20, 0, 1));
    BAD(glsl_opt_options_set_spirv_version(options, 1, 256));
    BAD(glsl_opt_options_set_limit(options, 99, 1));
    BAD(glsl_opt_options_set_preamble(NULL, ""));
    BAD(glsl_opt_options_lack_feature(options, 99));
    BAD(glsl_opt_options_lack_operation_on(options, "trunc", "vec4"));
    BAD(glsl_opt_preprocess(options, GLSL_OPT_STAGE_VERTEX, "a", NULL, 1, &output, NULL));
    BAD(glsl_opt_translate(options, GLSL_OPT_STAGE_VERTEX, NULL, "", 0, &output, NULL));
    BAD(glsl_opt_link_object(options, NULL, 1, &other, NULL));
    CHECK(glsl_opt_link_object(options, NULL, 0, &other, NULL) == GLSL_OPT_INVALID);
    BAD(glsl_opt_store_binary(NULL, &output));
    BAD(glsl_opt_store_binary(program, NULL));
    BAD(glsl_opt_load_binary(NULL, "", 0, &other, NULL));
    BAD(glsl_opt_load_binary(options, NULL, 1, &other, NULL));
    CHECK(glsl_opt_load_binary(options, NULL, 0, &other, NULL) == GLSL_OPT_UNUSABLE_BINARY);
    BAD(glsl_opt_program_object_places(NULL, &places, NULL));
    BAD(glsl_opt_variant_places(NULL, &places, NULL));

    CHECK(!glsl_opt_options_clone(NULL) && !glsl_opt_place_at(NULL, 0) && !glsl_opt_get_program_info(NULL));
    CHECK(!glsl_opt_get_interface_info(NULL, GL_UNIFORM) && !glsl_opt_get_interface_info(program, GL_FLOAT));
    CHECK(!glsl_opt_resource_at(NULL, GL_UNIFORM, 0) && !glsl_opt_resource_at(program, GL_FLOAT, 0));
    CHECK(glsl_opt_resource_at(program, GL_UNIFORM, 0) && !glsl_opt_resource_at(program, GL_UNIFORM, 1));
    CHECK(glsl_opt_resource_index(program, GL_UNIFORM, NULL) == GL_INVALID_INDEX);
    CHECK(glsl_opt_resource_location(NULL, GL_UNIFORM, "u") == -1 && glsl_opt_resource_location(program, GL_UNIFORM, "\xff") == -1);
    CHECK(glsl_opt_resource_location_index(program, GL_UNIFORM, "u") == -1);
    glsl_opt_places_free(NULL);
    glsl_opt_pipeline_free(NULL);
    glsl_opt_program_object_free(NULL);
    glsl_opt_program_object_free(program);
}

static void test_preshaders(void) {
    const char *text = "uniform vec4 tint; void main() { gl_FragColor = sqrt(tint) * gl_FragCoord; }";
    glsl_opt_program *variant;
    glsl_opt_preshader *preshader;
    glsl_opt_buffer *output;
    start(GLSL_OPT_FORMAT_SPIRV);
    OK(glsl_opt_options_set_target(options, GLSL_OPT_TARGET_VULKAN_1_1));
    OK(glsl_opt_options_set_from_opengl(options, GLSL_OPT_FIX_TEXTURE, 2, 1));
    BAD(glsl_opt_options_set_preshader(options, 3, 0, 0));
    OK(glsl_opt_options_set_preshader(options, GLSL_OPT_PRESHADER_LOOSE_UNIFORMS, 0, 0));
    CHECK(holds(log_of(text, GLSL_OPT_BAD_ARGUMENT), "preshader"));
    glsl_opt_program_object *program = linked(GLSL_OPT_STAGE_FRAGMENT, text);
    OK(glsl_opt_variant(program, &(glsl_opt_draw_state){.size = sizeof(glsl_opt_draw_state)}, &variant, NULL));
    BAD(glsl_opt_get_preshader(variant, GLSL_OPT_STAGE_VERTEX, &preshader));
    OK(glsl_opt_get_preshader(variant, GLSL_OPT_STAGE_FRAGMENT, &preshader));
    OK(glsl_opt_write_preshader(variant, GLSL_OPT_STAGE_FRAGMENT, &output, NULL));
    CHECK(holds(output, "DefaultUniforms"));
    glsl_opt_program_free(variant);
    glsl_opt_program_object_free(program);

    const glsl_opt_preshader_range *read = glsl_opt_preshader_read_at(preshader, 0), *range = glsl_opt_preshader_results(preshader);
    CHECK(read->set == 2 && read->size == 16 && !glsl_opt_preshader_read_at(preshader, 1));
    CHECK(range->set == 2 && range->binding == read->binding && range->size == 16);
    float block[64] = {1, 4, 9, 16}, *results = block + range->offset / sizeof(float);
    const void *buffers[] = {block};
    BAD(glsl_opt_preshader_run(preshader, buffers, (size_t[]){15}, 1, results, 16));
    BAD(glsl_opt_preshader_run(preshader, buffers, (size_t[]){16}, 1, results, 15));
    BAD(glsl_opt_preshader_run(preshader, buffers, (size_t[]){16}, 1, NULL, 16));
    BAD(glsl_opt_preshader_run(preshader, (const void *[]){NULL}, (size_t[]){16}, 1, results, 16));
    BAD(glsl_opt_preshader_run(preshader, NULL, NULL, 0, results, 16));
    BAD(glsl_opt_preshader_run(NULL, NULL, NULL, 0, NULL, 0));
    OK(glsl_opt_preshader_run(preshader, buffers, (size_t[]){sizeof block}, 1, results, 16));
    CHECK(results[0] + results[1] + results[2] + results[3] == 10);
    glsl_opt_preshader_free(preshader);
}

/* Copies share memory, but no option, and may be freed in any order. */
static void test_copied_options(void) {
    const char *text = "#version 450\nout vec4 color;\nvoid main() { color = vec4(VALUE); }";
    start(GLSL_OPT_FORMAT_GLSL);
    glsl_opt_options *copy = glsl_opt_options_clone(options);
    OK(glsl_opt_options_define(options, "VALUE", "0.25"));
    CHECK(holds(output_of(text), "0.25"));
    glsl_opt_options_free(options);
    options = copy;
    CHECK(holds(log_of(text, GLSL_OPT_INVALID), "VALUE"));
    OK(glsl_opt_options_define(options, "VALUE", "0.75"));
    CHECK(holds(output_of(text), "0.75"));
}

int main(void) {
    test_preprocessing();
    test_spirv();
    test_lacks();
    test_untrusted_shaders();
    test_diagnostics();
    test_layouts();
    test_pipelines();
    test_preshaders();
    test_copied_options();
    test_wrong_calls();
    glsl_opt_options_free(options);
    return 0;
}
