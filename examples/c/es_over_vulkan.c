/* The calls of a driver that runs OpenGL ES over Vulkan, as docs/drivers.md describes them. It checks each result.
 *
 *     cargo build --release -p glsl-opt-capi && crates/glsl-opt-capi/install /tmp/glsl-opt
 *     cc examples/c/es_over_vulkan.c $(PKG_CONFIG_PATH=/tmp/glsl-opt/lib/pkgconfig pkg-config --cflags --libs glsl-opt)
 *     LD_LIBRARY_PATH=/tmp/glsl-opt/lib ./a.out */

#include <GLES3/gl32.h>
#include <glsl_opt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))
#define OK(call) CHECK((call) == GLSL_OPT_OK)

static const char VERTEX[] = "#version 320 es\n"
                             "layout(std140) uniform Camera { mat4 projection; vec3 eye; };\n"
                             "uniform mat4 model;\n"
                             "in vec4 position; out vec2 uv; out float range;\n"
                             "void main() {\n"
                             "    uv = position.xy; range = distance(eye, position.xyz);\n"
                             "    gl_Position = projection * model * position;\n"
                             "}\n";
static const char FRAGMENT[] = "#version 320 es\n"
                               "precision mediump float;\n"
                               "layout(blend_support_multiply) out;\n"
                               "layout(binding = 3) uniform sampler2D layers[2];\n"
                               "uniform vec4 tints[2];\n"
                               "in vec2 uv; out vec4 color;\n"
                               "void main() {\n"
                               "    color = texture(layers[0], uv) * tints[0] + texture(layers[1], uv) * tints[1];\n"
                               "    color.a *= gl_FragCoord.y / 480.0;\n"
                               "}\n";

/* eglCreateContext: says once what the context and the device are. */
static glsl_opt_options *create_context(void) {
    glsl_opt_options *options = glsl_opt_options_new();
    OK(glsl_opt_options_set_api(options, "gles3.2"));
    OK(glsl_opt_options_set_extensions(options, "GL_OES_EGL_image_external_essl3 GL_EXT_shader_framebuffer_fetch"));
    OK(glsl_opt_options_set_resource(options, "gl_MaxDrawBuffers", 4));
    OK(glsl_opt_options_set_target(options, GLSL_OPT_TARGET_VULKAN_1_1));
    OK(glsl_opt_options_set_from_opengl(options, GLSL_OPT_FIX_CLIP_DEPTH, /* set */ 1, /* attachments */ 1));
    OK(glsl_opt_options_set_switch(options, GLSL_OPT_ROBUST_ACCESS, 1));
    return options;
}

/* glCompileShader. NULL is a GL_COMPILE_STATUS of false. */
static glsl_opt_object *compile_shader(const glsl_opt_options *context, glsl_opt_stage stage, const char *text) {
    glsl_opt_object *shader;
    glsl_opt_buffer *log;
    glsl_opt_compile(context, stage, "0", text, strlen(text), &shader, &log);
    fputs(glsl_opt_buffer_data(log), stdout); /* glGetShaderInfoLog */
    glsl_opt_buffer_free(log);
    return shader;
}

/* glBindAttribLocation, glTransformFeedbackVaryings and glLinkProgram. */
static glsl_opt_program_object *link_program(const glsl_opt_options *context) {
    glsl_opt_object *vertex = compile_shader(context, GLSL_OPT_STAGE_VERTEX, VERTEX);
    glsl_opt_object *fragment = compile_shader(context, GLSL_OPT_STAGE_FRAGMENT, FRAGMENT);
    const glsl_opt_object *attached[] = {vertex, fragment};
    glsl_opt_options *options = glsl_opt_options_clone(context);
    glsl_opt_program_object *program;
    OK(glsl_opt_options_bind_attribute(options, "position", 2));
    OK(glsl_opt_options_capture(options, "range"));
    OK(glsl_opt_options_capture(options, "uv"));
    OK(glsl_opt_link_object(options, attached, 2, &program, NULL));
    glsl_opt_options_free(options);
    glsl_opt_object_free(vertex);
    glsl_opt_object_free(fragment);
    return program;
}

static const glsl_opt_resource *resource_named(const glsl_opt_program_object *program, GLenum kind, const char *name) {
    const glsl_opt_resource *resource = glsl_opt_resource_at(program, kind, glsl_opt_resource_index(program, kind, name));
    CHECK(resource != NULL);
    return resource;
}

static void answer_queries(const glsl_opt_program_object *program) {
    /* glGetProgramiv */
    const glsl_opt_program_info *info = glsl_opt_get_program_info(program);
    CHECK(info->stages == (GL_VERTEX_SHADER_BIT | GL_FRAGMENT_SHADER_BIT));
    CHECK(info->transform_feedback_buffer_mode == GL_INTERLEAVED_ATTRIBS);
    CHECK(info->num_blend_equations == 1 && info->blend_equations[0] == GL_MULTIPLY);
    CHECK(glsl_opt_get_interface_info(program, GL_UNIFORM)->active_resources == 5);
    CHECK(glsl_opt_get_interface_info(program, GL_UNIFORM)->max_name_length == sizeof "projection");

    /* glGetActiveUniform, glGetUniformLocation and glGetAttribLocation */
    const glsl_opt_resource *tints = resource_named(program, GL_UNIFORM, "tints");
    CHECK(strcmp(tints->name, "tints[0]") == 0 && tints->type == GL_FLOAT_VEC4 && tints->array_size == 2);
    CHECK(glsl_opt_resource_location(program, GL_UNIFORM, "tints[1]") == tints->location + 1);
    CHECK(glsl_opt_resource_location(program, GL_UNIFORM, "tints[2]") == -1);
    CHECK(glsl_opt_resource_location(program, GL_PROGRAM_INPUT, "position") == 2);

    /* glGetUniformiv, before any glUniform1i */
    const glsl_opt_resource *layers = resource_named(program, GL_UNIFORM, "layers");
    CHECK(layers->type == GL_SAMPLER_2D && layers->initializer_words == 2 && layers->initializer[1] == 4);

    /* glGetActiveUniformBlockiv and glGetActiveUniformsiv */
    const glsl_opt_resource *camera = resource_named(program, GL_UNIFORM_BLOCK, "Camera");
    CHECK(camera->buffer_data_size == 80 && camera->referenced_by == GL_VERTEX_SHADER_BIT);
    CHECK(glsl_opt_resource_at(program, GL_UNIFORM, camera->active_variables[1])->offset == 64);

    /* glGetTransformFeedbackVarying, and the stride for vkCmdDrawIndirectByteCountEXT */
    const glsl_opt_resource *uv = glsl_opt_resource_at(program, GL_TRANSFORM_FEEDBACK_VARYING, 1);
    CHECK(strcmp(uv->name, "uv") == 0 && uv->type == GL_FLOAT_VEC2 && uv->offset == 4);
    CHECK(glsl_opt_resource_at(program, GL_TRANSFORM_FEEDBACK_BUFFER, 0)->transform_feedback_buffer_stride == 12);
}

static const glsl_opt_place *place_named(const glsl_opt_places *places, const char *name) {
    const glsl_opt_place *place;
    for (size_t at = 0; (place = glsl_opt_place_at(places, at)); at++)
        if (strcmp(place->name, name) == 0) return place;
    return NULL;
}

/* glUniform4f writes straight into the buffer of loose uniforms, whose layout all variants share. */
static void set_uniform(const glsl_opt_program_object *program) {
    static const float red[4] = {1, 0, 0, 1};
    glsl_opt_places *places;
    OK(glsl_opt_program_object_places(program, &places, NULL));
    const glsl_opt_place *block = place_named(places, "DefaultUniforms"), *tints = place_named(places, "tints[0]");
    CHECK(block->kind == GLSL_OPT_PLACE_DEFAULT_BLOCK && block->set == 1 && block->size == 96);
    CHECK((uint32_t)tints->resource == glsl_opt_resource_index(program, GL_UNIFORM, "tints"));

    char *buffer = calloc(1, block->size);
    memcpy(buffer + tints->offset + 1 * tints->array_stride, red, sizeof red);
    CHECK(memcmp(buffer + 80, red, sizeof red) == 0);
    free(buffer);

    const glsl_opt_place *layers = place_named(places, "layers[0]");
    CHECK(layers->kind == GLSL_OPT_PLACE_SAMPLER && layers->binding == 3 && layers->descriptor_count == 2);
    glsl_opt_places_free(places);
}

/* glDrawArrays, in a state that is new. Gives the fragment shader's module, for vkCreateShaderModule. */
static glsl_opt_buffer *draw(const glsl_opt_program_object *program, int is_window, GLenum blend_equation) {
    glsl_opt_draw_state state = {.size = sizeof state, .color_attachments = 1};
    glsl_opt_program *variant;
    glsl_opt_places *places;
    glsl_opt_buffer *module;
    state.window = is_window;
    state.blend_equation = blend_equation;
    OK(glsl_opt_variant(program, &state, &variant, NULL));
    OK(glsl_opt_write(variant, GLSL_OPT_STAGE_FRAGMENT, &module, NULL));
    CHECK(*(const uint32_t *)glsl_opt_buffer_data(module) == 0x07230203);

    /* What the state has added is the driver's to supply. */
    OK(glsl_opt_variant_places(variant, &places, NULL));
    const glsl_opt_place *height = place_named(places, "gl_FramebufferHeight");
    const glsl_opt_place *attachment = place_named(places, "gl_Attachment0");
    CHECK(is_window ? height->resource == -1 && height->offset == 96 : height == NULL);
    CHECK(blend_equation ? attachment->kind == GLSL_OPT_PLACE_INPUT_ATTACHMENT : attachment == NULL);
    CHECK(place_named(places, "tints[0]")->offset == 64);
    glsl_opt_places_free(places);
    glsl_opt_program_free(variant);
    return module;
}

/* Frees both. */
static int are_equal(glsl_opt_buffer *one, glsl_opt_buffer *other) {
    size_t size = glsl_opt_buffer_size(one);
    int equal = size == glsl_opt_buffer_size(other) && memcmp(glsl_opt_buffer_data(one), glsl_opt_buffer_data(other), size) == 0;
    glsl_opt_buffer_free(one);
    glsl_opt_buffer_free(other);
    return equal;
}

/* glGetProgramBinary and glProgramBinary. */
static void store_and_load(const glsl_opt_options *context, const glsl_opt_program_object *program) {
    glsl_opt_buffer *binary;
    glsl_opt_program_object *loaded;
    OK(glsl_opt_store_binary(program, &binary));
    size_t size = glsl_opt_buffer_size(binary);
    char *bytes = memcpy(malloc(size), glsl_opt_buffer_data(binary), size);
    glsl_opt_buffer_free(binary);

    OK(glsl_opt_load_binary(context, bytes, size, &loaded, NULL));
    answer_queries(loaded);
    set_uniform(loaded);
    glsl_opt_buffer_free(draw(loaded, 1, GL_MULTIPLY));
    glsl_opt_program_object_free(loaded);

    /* GL_LINK_STATUS is then false, and the application compiles its source again. */
    bytes[size / 2] ^= 1;
    CHECK(glsl_opt_load_binary(context, bytes, size, &loaded, NULL) == GLSL_OPT_UNUSABLE_BINARY && loaded == NULL);
    free(bytes);
}

int main(void) {
    glsl_opt_options *context = create_context();
    printf("glsl-opt %s, build %s\n", glsl_opt_version(), glsl_opt_build_id());

    /* A shader without #version is GLSL ES 1.00 here, which has no default precision for floats. */
    CHECK(compile_shader(context, GLSL_OPT_STAGE_FRAGMENT, "uniform vec4 tint; void main() { gl_FragColor = tint; }") == NULL);

    glsl_opt_program_object *program = link_program(context);
    answer_queries(program);
    set_uniform(program);
    CHECK(are_equal(draw(program, 0, 0), draw(program, 0, 0)));
    CHECK(!are_equal(draw(program, 0, 0), draw(program, 1, 0)));
    CHECK(!are_equal(draw(program, 0, 0), draw(program, 0, GL_MULTIPLY)));
    store_and_load(context, program);
    glsl_opt_program_object_free(program);
    glsl_opt_options_free(context);
    return 0;
}
