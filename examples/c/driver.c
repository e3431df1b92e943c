/* Compiles and links two OpenGL shaders through the C interface, prints their TGSI, and shows what wrong calls give.
 *
 *     cargo build --release -p glsl-opt-capi && crates/glsl-opt-capi/install /tmp/glsl-opt
 *     cc examples/c/driver.c $(PKG_CONFIG_PATH=/tmp/glsl-opt/lib/pkgconfig pkg-config --cflags --libs glsl-opt)
 *     LD_LIBRARY_PATH=/tmp/glsl-opt/lib ./a.out */

#include <glsl_opt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

static const char VERTEX[] = "#version 330\n"
                             "in vec4 position; out float fog;\n"
                             "void main() { fog = position.z * DENSITY; gl_Position = position; }\n";
static const char FRAGMENT[] = "#version 330\n"
                               "#include \"tint.glsl\"\n"
                               "in float fog; out vec4 color;\n"
                               "void main() { color = mix(tint, vec4(0.5), fog); }\n";

static void find_file(void *user, const char *path, int is_system, const char *from, glsl_opt_include *answer) {
    (void)from;
    if (!is_system && strcmp(path, "tint.glsl") == 0)
        glsl_opt_include_provide(answer, path, user, strlen(user));
}

/* Prints a buffer of text, frees it, and says whether it held `words`. */
static int print_and_find(glsl_opt_buffer *buffer, const char *words) {
    const char *text = glsl_opt_buffer_data(buffer);
    int found = strstr(text, words) != NULL;
    CHECK(strlen(text) == glsl_opt_buffer_size(buffer));
    puts(text);
    glsl_opt_buffer_free(buffer);
    return found;
}

static glsl_opt_program *build(const glsl_opt_options *options) {
    glsl_opt_object *vertex, *fragment;
    glsl_opt_program *program;
    CHECK(glsl_opt_compile(options, GLSL_OPT_STAGE_VERTEX, "fog.vert", VERTEX, strlen(VERTEX), &vertex, NULL) == GLSL_OPT_OK);
    CHECK(glsl_opt_compile(options, GLSL_OPT_STAGE_FRAGMENT, "fog.frag", FRAGMENT, strlen(FRAGMENT), &fragment, NULL) == GLSL_OPT_OK);
    const glsl_opt_object *objects[] = {vertex, fragment};
    CHECK(glsl_opt_link(options, objects, 2, &program, NULL) == GLSL_OPT_OK);
    glsl_opt_object_free(vertex);
    glsl_opt_object_free(fragment);
    return program;
}

/* Folds a copy of the program for a uniform that will not change. */
static void specialize(const glsl_opt_program *program) {
    glsl_opt_value tint = {"tint", "0.5, 0.5, 0.5, 0.125"};
    glsl_opt_program *folded;
    glsl_opt_buffer *output, *log;
    CHECK(glsl_opt_specialize(program, &tint, 1, &folded, NULL) == GLSL_OPT_OK);
    CHECK(glsl_opt_write(folded, GLSL_OPT_STAGE_FRAGMENT, &output, NULL) == GLSL_OPT_OK && !print_and_find(output, "CONST"));
    glsl_opt_program_free(folded);

    tint.components = "1";
    CHECK(glsl_opt_specialize(program, &tint, 1, &folded, &log) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(folded == NULL && print_and_find(log, "vec4"));
    tint.components = NULL;
    CHECK(glsl_opt_specialize(program, &tint, 1, &folded, NULL) == GLSL_OPT_BAD_ARGUMENT);
}

static void show_wrong_shaders(const glsl_opt_options *options) {
    static const char misspelt[] = "void main() { gl_FragColor = colour; }";
    static const char lost[] = "#include \"lost.glsl\"\n";
    static const char unfinished[] = "void shade(); void main() { shade(); }";
    glsl_opt_object *object;
    glsl_opt_program *program;
    glsl_opt_buffer *log;

    CHECK(glsl_opt_compile(options, GLSL_OPT_STAGE_FRAGMENT, "a.frag", misspelt, strlen(misspelt), &object, &log) == GLSL_OPT_INVALID);
    CHECK(object == NULL && print_and_find(log, "a.frag:1:30"));

    CHECK(glsl_opt_compile(options, GLSL_OPT_STAGE_FRAGMENT, "c.frag", lost, strlen(lost), &object, &log) == GLSL_OPT_INVALID);
    CHECK(print_and_find(log, "lost.glsl"));

    CHECK(glsl_opt_compile(options, GLSL_OPT_STAGE_FRAGMENT, "b.frag", unfinished, strlen(unfinished), &object, NULL) == GLSL_OPT_OK);
    const glsl_opt_object *objects[] = {object, NULL};
    CHECK(glsl_opt_link(options, objects, 1, &program, &log) == GLSL_OPT_INVALID);
    CHECK(program == NULL && print_and_find(log, "shade"));
    CHECK(glsl_opt_link(options, objects, 2, &program, NULL) == GLSL_OPT_BAD_ARGUMENT);
    glsl_opt_object_free(object);
}

static void show_wrong_calls(glsl_opt_options *options, const glsl_opt_program *program) {
    glsl_opt_object *object;
    glsl_opt_buffer *output, *log;
    CHECK(glsl_opt_options_set_target(options, 99) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_set_optimization(options, 99) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_set_format(options, 99) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_set_switch(options, 99, 1) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_lack_operation(options, "mix") == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_set_extensions(options, NULL) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_set_switch(NULL, GLSL_OPT_STRIP, 1) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_define(options, "\xff", "1") == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_set_resource(options, "gl_MaxNothing", 1) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_options_disable_warning(options, "syntax") == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_compile(options, 99, "a", "", 0, &object, NULL) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_compile(options, GLSL_OPT_STAGE_VERTEX, "a", NULL, 9, &object, NULL) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_compile(NULL, GLSL_OPT_STAGE_VERTEX, "a", "", 0, &object, NULL) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_include_provide(NULL, "a", "", 0) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_reflect(NULL, &output, NULL) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_write(program, GLSL_OPT_STAGE_VERTEX, NULL, NULL) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(glsl_opt_write(program, GLSL_OPT_STAGE_GEOMETRY, &output, &log) == GLSL_OPT_BAD_ARGUMENT);
    CHECK(output == NULL && print_and_find(log, "not in the program"));
    CHECK(glsl_opt_buffer_size(NULL) == 0);
    glsl_opt_buffer_free(NULL);
    glsl_opt_object_free(NULL);
    glsl_opt_program_free(NULL);
    glsl_opt_options_free(NULL);
}

int main(void) {
    glsl_opt_options *options = glsl_opt_options_new();
    glsl_opt_buffer *output;
    CHECK(glsl_opt_options_set_target(options, GLSL_OPT_TARGET_OPENGL) == GLSL_OPT_OK);
    CHECK(glsl_opt_options_set_resource(options, "gl_MaxDrawBuffers", 4) == GLSL_OPT_OK);
    CHECK(glsl_opt_options_set_extensions(options, "GL_ARB_texture_rectangle GL_ARB_draw_instanced") == GLSL_OPT_OK);
    CHECK(glsl_opt_options_bind_output(options, "color", 0, 0) == GLSL_OPT_OK);
    CHECK(glsl_opt_options_capture(options, "fog") == GLSL_OPT_OK);
    CHECK(glsl_opt_options_disable_warning(options, "float-suffix") == GLSL_OPT_OK);
    CHECK(glsl_opt_options_define(options, "DENSITY", "0.25") == GLSL_OPT_OK);
    CHECK(glsl_opt_options_bind_attribute(options, "position", 3) == GLSL_OPT_OK);
    CHECK(glsl_opt_options_set_includer(options, find_file, "uniform vec4 tint;") == GLSL_OPT_OK);

    glsl_opt_program *program = build(options);
    CHECK(glsl_opt_write(program, GLSL_OPT_STAGE_VERTEX, &output, NULL) == GLSL_OPT_OK);
    CHECK(*(const uint32_t *)glsl_opt_buffer_data(output) == 0x07230203);
    glsl_opt_buffer_free(output);
    glsl_opt_program_free(program);

    CHECK(glsl_opt_options_set_format(options, GLSL_OPT_FORMAT_TGSI) == GLSL_OPT_OK);
    program = build(options);
    CHECK(glsl_opt_write(program, GLSL_OPT_STAGE_FRAGMENT, &output, NULL) == GLSL_OPT_OK && print_and_find(output, "LRP"));
    glsl_opt_program_free(program);

    CHECK(glsl_opt_options_lack_operation(options, "lrp") == GLSL_OPT_OK);
    program = build(options);
    CHECK(glsl_opt_write(program, GLSL_OPT_STAGE_FRAGMENT, &output, NULL) == GLSL_OPT_OK && !print_and_find(output, "LRP"));
    CHECK(glsl_opt_reflect(program, &output, NULL) == GLSL_OPT_OK && print_and_find(output, "\"tint\""));

    specialize(program);
    show_wrong_shaders(options);
    show_wrong_calls(options, program);
    glsl_opt_program_free(program);
    glsl_opt_options_free(options);
    return 0;
}
