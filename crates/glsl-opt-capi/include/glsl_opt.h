/* The C interface of glsl-opt, an optimizing GLSL compiler.
 *
 * Ownership. A function that gives a handle gives it to the caller, who ends it with its `_free`. No function keeps a
 * pointer that it is given, but for the includer's `user`. Handles do not depend on each other, and may be freed in any
 * order. Freeing NULL does nothing.
 *
 * Errors. A NULL where a value is needed, a number that is no member of its enum, and a name that is not UTF-8 give
 * GLSL_OPT_BAD_ARGUMENT. On any failure the handle that was asked for is set to NULL. Where a function takes `log`, that
 * may be NULL; otherwise it is set, on failure and success alike, to a buffer of errors and warnings.
 *
 * Threads. Any number of threads may use one handle through `const` pointers at once. */

#ifndef GLSL_OPT_H
#define GLSL_OPT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t glsl_opt_status;
enum {
    GLSL_OPT_OK = 0,
    GLSL_OPT_INVALID = 1,        /* The shader or program breaks a rule of its language, or a limit. */
    GLSL_OPT_UNSUPPORTED = 2,    /* The shader is valid, but the output cannot express it. */
    GLSL_OPT_BAD_ARGUMENT = 3,   /* The call is wrong. */
    GLSL_OPT_INTERNAL_ERROR = 4  /* A fault in the compiler. All handles stay usable. */
};

typedef uint32_t glsl_opt_stage;
enum {
    GLSL_OPT_STAGE_VERTEX = 0,
    GLSL_OPT_STAGE_TESS_CONTROL = 1,
    GLSL_OPT_STAGE_TESS_EVALUATION = 2,
    GLSL_OPT_STAGE_GEOMETRY = 3,
    GLSL_OPT_STAGE_FRAGMENT = 4,
    GLSL_OPT_STAGE_COMPUTE = 5,
    GLSL_OPT_STAGE_TASK = 6,
    GLSL_OPT_STAGE_MESH = 7,
    GLSL_OPT_STAGE_RAY_GENERATION = 8,
    GLSL_OPT_STAGE_INTERSECTION = 9,
    GLSL_OPT_STAGE_ANY_HIT = 10,
    GLSL_OPT_STAGE_CLOSEST_HIT = 11,
    GLSL_OPT_STAGE_MISS = 12,
    GLSL_OPT_STAGE_CALLABLE = 13
};

/* Whose rules the source follows, and who consumes the SPIR-V. */
typedef uint32_t glsl_opt_target;
enum {
    GLSL_OPT_TARGET_OPENGL = 0,
    GLSL_OPT_TARGET_VULKAN_1_0 = 1, /* The default. */
    GLSL_OPT_TARGET_VULKAN_1_1 = 2,
    GLSL_OPT_TARGET_VULKAN_1_2 = 3,
    GLSL_OPT_TARGET_VULKAN_1_3 = 4,
    GLSL_OPT_TARGET_VULKAN_1_4 = 5
};

typedef uint32_t glsl_opt_optimization;
enum {
    GLSL_OPT_OPTIMIZE_NONE = 0,
    GLSL_OPT_OPTIMIZE_SPEED = 1, /* The default. */
    GLSL_OPT_OPTIMIZE_SIZE = 2
};

typedef uint32_t glsl_opt_format;
enum {
    GLSL_OPT_FORMAT_SPIRV = 0, /* 32-bit words in the host's byte order. The default. */
    GLSL_OPT_FORMAT_TGSI = 1,
    GLSL_OPT_FORMAT_GLSL = 2,
    GLSL_OPT_FORMAT_IR = 3
};

/* Each is off by default. */
typedef uint32_t glsl_opt_switch;
enum {
    GLSL_OPT_STRICT_FLOAT = 0,        /* No rewrite changes a bit of a float result. */
    GLSL_OPT_PRESERVE_BINDINGS = 1,   /* Resources stay even if nothing uses them. */
    GLSL_OPT_STRIP = 2,               /* SPIR-V has no names. */
    GLSL_OPT_DEBUG_INFO = 3,          /* SPIR-V has the source, its lines and the names of locals. */
    GLSL_OPT_SEPARABLE = 4,           /* Linking keeps the first stage's inputs and the last stage's outputs. */
    GLSL_OPT_PRESERVE_INTERFACE = 5,  /* Every input, output, resource and specialization constant stays. */
    GLSL_OPT_DISCARD_IS_TERMINATE = 6 /* `discard` ends the invocation in SPIR-V 1.6 too. */
};

typedef struct glsl_opt_options glsl_opt_options; /* How to compile and link. */
typedef struct glsl_opt_object glsl_opt_object;   /* A checked shader, as after glCompileShader. */
typedef struct glsl_opt_program glsl_opt_program; /* Linked and optimized shaders, one a stage. */
typedef struct glsl_opt_buffer glsl_opt_buffer;   /* Output or a log. */
typedef struct glsl_opt_include glsl_opt_include; /* The answer to an #include, while its callback runs. */

/* Finds an included file, and passes it to glsl_opt_include_provide. If it does not, the file is not found. `from` is
 * the name of the including file. It runs on the thread that compiles, and must return normally. */
typedef void (*glsl_opt_includer)(void *user, const char *path, int is_system, const char *from, glsl_opt_include *answer);

/* Options. */

glsl_opt_options *glsl_opt_options_new(void);
void glsl_opt_options_free(glsl_opt_options *options);
glsl_opt_status glsl_opt_options_set_target(glsl_opt_options *options, glsl_opt_target target);
glsl_opt_status glsl_opt_options_set_optimization(glsl_opt_options *options, glsl_opt_optimization optimization);
/* What glsl_opt_write gives, and so what the optimizer shapes code for. */
glsl_opt_status glsl_opt_options_set_format(glsl_opt_options *options, glsl_opt_format format);
glsl_opt_status glsl_opt_options_set_switch(glsl_opt_options *options, glsl_opt_switch which, int is_on);
/* As `#define name body`. */
glsl_opt_status glsl_opt_options_define(glsl_opt_options *options, const char *name, const char *body);
/* Leaves the warnings with this code out of logs, such as "missing-binding". docs/diagnostics.md lists them. */
glsl_opt_status glsl_opt_options_disable_warning(glsl_opt_options *options, const char *name);
/* The extensions that shaders may enable, between spaces as in GL_EXTENSIONS. The default is all. */
glsl_opt_status glsl_opt_options_set_extensions(glsl_opt_options *options, const char *names);
/* A limit of the device, by the name of its constant, such as "gl_MaxDrawBuffers". A vector's parts end in X, Y, Z. */
glsl_opt_status glsl_opt_options_set_resource(glsl_opt_options *options, const char *name, int32_t value);
/* An operation that the device lacks, as the IR spells it: "fma", "lrp". Linking rewrites it in terms of others. */
glsl_opt_status glsl_opt_options_lack_operation(glsl_opt_options *options, const char *name);
/* With a NULL `includer`, which is the default, #include is an error. */
glsl_opt_status glsl_opt_options_set_includer(glsl_opt_options *options, glsl_opt_includer includer, void *user);
/* As glBindAttribLocation, glBindFragDataLocationIndexed, and one name of glTransformFeedbackVaryings. */
glsl_opt_status glsl_opt_options_bind_attribute(glsl_opt_options *options, const char *name, uint32_t location);
glsl_opt_status glsl_opt_options_bind_output(glsl_opt_options *options, const char *name, uint32_t location, uint32_t index);
glsl_opt_status glsl_opt_options_capture(glsl_opt_options *options, const char *name);

/* Copies the file. Messages call it `name`, and one name must always stand for one text. */
glsl_opt_status glsl_opt_include_provide(glsl_opt_include *answer, const char *name, const char *text, size_t size);

/* Compiling. */

/* Checks `size` bytes of source, which messages call `name`. */
glsl_opt_status glsl_opt_compile(const glsl_opt_options *options, glsl_opt_stage stage, const char *name, const char *text,
                                 size_t size, glsl_opt_object **object, glsl_opt_buffer **log);
void glsl_opt_object_free(glsl_opt_object *object);

/* Links and optimizes. A shader that will meet stages of other programs, as all do in Vulkan, needs GLSL_OPT_SEPARABLE. */
glsl_opt_status glsl_opt_link(const glsl_opt_options *options, const glsl_opt_object *const *objects, size_t count,
                              glsl_opt_program **program, glsl_opt_buffer **log);

/* A uniform, a member of a uniform or push-constant block ("material.tint") or a specialization constant, and all of its
 * numbers: "1, 0.5, 0" or "true". */
typedef struct glsl_opt_value {
    const char *name;
    const char *components;
} glsl_opt_value;

/* A copy of a program, folded for these values. It has a reflection of its own, though blocks keep their layout. A name
 * that the program does not use is passed over; numbers that do not fit its type give GLSL_OPT_BAD_ARGUMENT. */
glsl_opt_status glsl_opt_specialize(const glsl_opt_program *program, const glsl_opt_value *values, size_t count,
                                    glsl_opt_program **specialized, glsl_opt_buffer **log);
void glsl_opt_program_free(glsl_opt_program *program);

/* 1 if the optimizer used up one of its budgets on some stage, and 0 if not or if `program` is NULL. The program is right
 * either way, but may be slower than it could be. */
int glsl_opt_ran_out_of_fuel(const glsl_opt_program *program);

/* One stage, in the format of the options that the program was linked with. */
glsl_opt_status glsl_opt_write(const glsl_opt_program *program, glsl_opt_stage stage, glsl_opt_buffer **output,
                               glsl_opt_buffer **log);
/* The program's interface as JSON; with registers if the format is TGSI. */
glsl_opt_status glsl_opt_reflect(const glsl_opt_program *program, glsl_opt_buffer **output, glsl_opt_buffer **log);

/* Buffers. The data is aligned for 32-bit words, is followed by a NUL that the size does not count, and lasts until the
 * buffer is freed. A NULL buffer is empty. */

const void *glsl_opt_buffer_data(const glsl_opt_buffer *buffer);
size_t glsl_opt_buffer_size(const glsl_opt_buffer *buffer);
void glsl_opt_buffer_free(glsl_opt_buffer *buffer);

#ifdef __cplusplus
}
#endif

#endif
