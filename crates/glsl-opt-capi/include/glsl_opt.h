/* The C interface of glsl-opt, an optimizing GLSL compiler.
 *
 * Ownership. A function that gives a handle gives it to the caller, who ends it with its `_free`. No function keeps a
 * pointer that it is given, but for the includer's `user`. Handles do not depend on each other, and may be freed in any
 * order. Freeing NULL does nothing.
 *
 * Errors. A NULL where a value is needed, a number that is no member of its enum, and a name that is not UTF-8 give
 * GLSL_OPT_BAD_ARGUMENT. On any failure the handle that was asked for is set to NULL. Where a function takes `log`, that
 * may be NULL; otherwise it is set, on failure and success alike, to a buffer of errors and warnings. A pointer that
 * comes with a size or count of 0 may be NULL.
 *
 * Structs. Those that the library gives out by pointer last as long as their handle, and so does all that they point to.
 * Later releases may add members at their ends, so never step from one to the next, and never make one.
 *
 * Stack. A call needs at most 512 KiB, in an optimized build of the library, beside what an includer needs.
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
    GLSL_OPT_STRICT_FLOAT = 0,         /* No rewrite changes a bit of a float result. */
    GLSL_OPT_PRESERVE_BINDINGS = 1,    /* Resources stay even if nothing uses them. */
    GLSL_OPT_STRIP = 2,                /* SPIR-V has no names. */
    GLSL_OPT_DEBUG_INFO = 3,           /* SPIR-V has the source, its lines and the names of locals. */
    GLSL_OPT_SEPARABLE = 4,            /* Linking keeps the first stage's inputs and the last stage's outputs. */
    GLSL_OPT_PRESERVE_INTERFACE = 5,   /* Every input, output, resource and specialization constant stays. */
    GLSL_OPT_DISCARD_IS_TERMINATE = 6, /* `discard` ends the invocation in SPIR-V 1.6 too. */
    GLSL_OPT_ASSIGN_LOCATIONS = 7,     /* Under Vulkan's rules, inputs and outputs without a location get one. */
    GLSL_OPT_ASSIGN_BINDINGS = 8,      /* Under Vulkan's rules, resources without a binding get one. */
    GLSL_OPT_COMBINE_SAMPLERS = 9,     /* Separate textures become combined samplers. */
    GLSL_OPT_INVERT_Y = 10,            /* gl_Position.y is negated. */
    GLSL_OPT_NAN_CLAMP = 11,           /* In SPIR-V, min, max and clamp of a NaN give their other operand. */
    GLSL_OPT_SOURCE_DEBUG_INFO = 12,   /* SPIR-V has NonSemantic.Shader.DebugInfo.100. */
    GLSL_OPT_ZERO_INITIALIZE = 13,     /* Locals, globals and outputs start at zero. */
    GLSL_OPT_ROBUST_ACCESS = 14,       /* Each index that is no constant is clamped. */
    GLSL_OPT_WARN_UNINITIALIZED = 15   /* A variable that may be read before it is written gets a warning. */
};

/* The sizes past which a shader is refused, or is optimized less. docs/limits.md has their defaults. */
typedef uint32_t glsl_opt_limit;
enum {
    GLSL_OPT_LIMIT_SOURCE_BYTES = 0,
    GLSL_OPT_LIMIT_MACRO_TOKENS = 1,
    GLSL_OPT_LIMIT_INCLUDE_DEPTH = 2,
    GLSL_OPT_LIMIT_NESTING = 3,
    GLSL_OPT_LIMIT_VARIABLE_COMPONENTS = 4,
    GLSL_OPT_LIMIT_INLINED_NODES = 5,
    GLSL_OPT_LIMIT_UNROLL_GROWTH = 6
};

/* What a device may lack beside operations. docs/lowering.md says what takes the place of each. */
typedef uint32_t glsl_opt_feature;
enum {
    GLSL_OPT_FEATURE_CALLS = 0,
    GLSL_OPT_FEATURE_OPAQUE_PARAMETERS = 1,
    GLSL_OPT_FEATURE_EARLY_RETURN = 2,
    GLSL_OPT_FEATURE_CONTINUE = 3,
    GLSL_OPT_FEATURE_SWITCH = 4,
    GLSL_OPT_FEATURE_AGGREGATES = 5,
    GLSL_OPT_FEATURE_MATRIX_OPERATIONS = 6,
    GLSL_OPT_FEATURE_VECTOR_OPERATIONS = 7,
    GLSL_OPT_FEATURE_DEMOTE = 8
};

/* A set of the differences between OpenGL and Vulkan that shaders make up for. docs/from-opengl.md explains them. */
typedef uint32_t glsl_opt_fix_ups;
enum {
    GLSL_OPT_FIX_CLIP_DEPTH = 1 << 0,
    GLSL_OPT_FIX_FLIP_Y = 1 << 1,
    GLSL_OPT_FIX_FLIP_FRAG_COORD = 1 << 2,
    GLSL_OPT_FIX_FLIP_POINT_COORD = 1 << 3,
    GLSL_OPT_FIX_FLIP_DFDY = 1 << 4,
    GLSL_OPT_FIX_BASE_INSTANCE = 1 << 5,
    /* Those for an image that is sampled or read back, and those for one that is presented. */
    GLSL_OPT_FIX_TEXTURE = GLSL_OPT_FIX_CLIP_DEPTH | GLSL_OPT_FIX_FLIP_POINT_COORD,
    GLSL_OPT_FIX_WINDOW = GLSL_OPT_FIX_CLIP_DEPTH | GLSL_OPT_FIX_FLIP_Y | GLSL_OPT_FIX_FLIP_FRAG_COORD | GLSL_OPT_FIX_FLIP_DFDY
};

typedef struct glsl_opt_options glsl_opt_options; /* How to compile and link. */
typedef struct glsl_opt_object glsl_opt_object;   /* A checked shader, as after glCompileShader. */
typedef struct glsl_opt_program glsl_opt_program; /* Linked and optimized shaders, one a stage. */
typedef struct glsl_opt_buffer glsl_opt_buffer;   /* Output or a log. */
typedef struct glsl_opt_include glsl_opt_include; /* The answer to an #include, while its callback runs. */

/* Finds an included file, and passes it to glsl_opt_include_provide. If it does not, the file is not found. `from` is
 * the name of the including file. It runs on the thread that compiles, and must return normally. */
typedef void (*glsl_opt_includer)(void *user, const char *path, int is_system, const char *from, glsl_opt_include *answer);

/* The library. These strings last for ever. */

/* Such as "0.1.0". */
const char *glsl_opt_version(void);
/* The extensions that the compiler implements, between spaces. */
const char *glsl_opt_known_extensions(void);

/* Options. An empty string puts an API, a version or an entry point back to its default. */

glsl_opt_options *glsl_opt_options_new(void);
void glsl_opt_options_free(glsl_opt_options *options);
glsl_opt_status glsl_opt_options_set_target(glsl_opt_options *options, glsl_opt_target target);
/* The context that compiles: "gl2.0" to "gl4.6", "gl3.2-compat" to "gl4.6-compat", "gles2.0" to "gles3.2", "webgl1" or
 * "webgl2". The source then follows that API's rules, whatever the target. */
glsl_opt_status glsl_opt_options_set_api(glsl_opt_options *options, const char *name);
/* The source is OpenGL's, and is translated for a Vulkan target. All resources go to descriptor set `set`, and
 * gl_FragColor to that many attachments. */
glsl_opt_status glsl_opt_options_set_from_opengl(glsl_opt_options *options, glsl_opt_fix_ups fix_ups, uint32_t set,
                                                 uint32_t color_attachments);
/* 1.0 to 1.6, or 0.0 for the target's own, which is the default. */
glsl_opt_status glsl_opt_options_set_spirv_version(glsl_opt_options *options, uint32_t major, uint32_t minor);
/* The name that `main` gets in SPIR-V. */
glsl_opt_status glsl_opt_options_set_entry_point(glsl_opt_options *options, const char *name);
glsl_opt_status glsl_opt_options_set_optimization(glsl_opt_options *options, glsl_opt_optimization optimization);
/* What glsl_opt_write gives, and so what the optimizer shapes code for. */
glsl_opt_status glsl_opt_options_set_format(glsl_opt_options *options, glsl_opt_format format);
glsl_opt_status glsl_opt_options_set_switch(glsl_opt_options *options, glsl_opt_switch which, int is_on);
glsl_opt_status glsl_opt_options_set_limit(glsl_opt_options *options, glsl_opt_limit which, uint32_t value);
/* As `#define name body` and `#undef name`, in the order of the calls. */
glsl_opt_status glsl_opt_options_define(glsl_opt_options *options, const char *name, const char *body);
glsl_opt_status glsl_opt_options_undefine(glsl_opt_options *options, const char *name);
/* Text that is read after the #version line and those macros. */
glsl_opt_status glsl_opt_options_set_preamble(glsl_opt_options *options, const char *text);
/* The version of a shader without a #version line, and one that overrides that line: "450", "150 compatibility",
 * "310 es". One that does not exist fails each compile with GLSL_OPT_BAD_ARGUMENT. */
glsl_opt_status glsl_opt_options_set_default_version(glsl_opt_options *options, const char *version);
glsl_opt_status glsl_opt_options_force_version(glsl_opt_options *options, const char *version);
/* Leaves the warnings with this code out of logs, such as "missing-binding". docs/diagnostics.md lists them. */
glsl_opt_status glsl_opt_options_disable_warning(glsl_opt_options *options, const char *name);
/* The extensions that shaders may enable, between spaces as in GL_EXTENSIONS. The default is all. */
glsl_opt_status glsl_opt_options_set_extensions(glsl_opt_options *options, const char *names);
/* A limit of the device, by the name of its constant, such as "gl_MaxDrawBuffers". A vector's parts end in X, Y, Z. */
glsl_opt_status glsl_opt_options_set_resource(glsl_opt_options *options, const char *name, int32_t value);
/* An operation that the device lacks, as the IR spells it: "fma", "lrp". Linking rewrites it in terms of others. */
glsl_opt_status glsl_opt_options_lack_operation(glsl_opt_options *options, const char *name);
/* The same, only for operands that are made of `scalar`, such as "double". */
glsl_opt_status glsl_opt_options_lack_operation_on(glsl_opt_options *options, const char *name, const char *scalar);
glsl_opt_status glsl_opt_options_lack_feature(glsl_opt_options *options, glsl_opt_feature feature);
/* With a NULL `includer`, which is the default, #include is an error. */
glsl_opt_status glsl_opt_options_set_includer(glsl_opt_options *options, glsl_opt_includer includer, void *user);
/* As glBindAttribLocation, glBindFragDataLocationIndexed, and one name of glTransformFeedbackVaryings. */
glsl_opt_status glsl_opt_options_bind_attribute(glsl_opt_options *options, const char *name, uint32_t location);
glsl_opt_status glsl_opt_options_bind_output(glsl_opt_options *options, const char *name, uint32_t location, uint32_t index);
glsl_opt_status glsl_opt_options_capture(glsl_opt_options *options, const char *name);

/* Copies the file. Messages call it `name`, and one name must always stand for one text. */
glsl_opt_status glsl_opt_include_provide(glsl_opt_include *answer, const char *name, const char *text, size_t size);

/* Compiling. */

/* All in one call: `size` bytes of source, which messages call `name`, to output in the format of the options. The shader
 * stands on its own, and keeps its outputs. */
glsl_opt_status glsl_opt_translate(const glsl_opt_options *options, glsl_opt_stage stage, const char *name, const char *text,
                                   size_t size, glsl_opt_buffer **output, glsl_opt_buffer **log);
/* The source with its macros expanded and its files included. */
glsl_opt_status glsl_opt_preprocess(const glsl_opt_options *options, glsl_opt_stage stage, const char *name, const char *text,
                                    size_t size, glsl_opt_buffer **output, glsl_opt_buffer **log);

/* Only checks the source, as glCompileShader does. */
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

typedef uint32_t glsl_opt_severity;
enum {
    GLSL_OPT_SEVERITY_ERROR = 0,
    GLSL_OPT_SEVERITY_WARNING = 1,
    GLSL_OPT_SEVERITY_NOTE = 2 /* More about the error or warning before it. */
};

typedef struct glsl_opt_diagnostic {
    glsl_opt_severity severity;
    const char *code; /* Such as "syntax". docs/diagnostics.md lists them. */
    const char *message;
    const char *file; /* Empty if it is about no one shader. */
    uint32_t line;    /* From 1, or as #line said. */
    uint32_t column;  /* In characters, from 1. It is 0, as the line is, if there is no place to name. */
} glsl_opt_diagnostic;

/* What a log says, as data. NULL past the last. */
const glsl_opt_diagnostic *glsl_opt_diagnostic_at(const glsl_opt_buffer *log, size_t index);

#ifdef __cplusplus
}
#endif

#endif
