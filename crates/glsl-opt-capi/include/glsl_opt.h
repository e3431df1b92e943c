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
    GLSL_OPT_INTERNAL_ERROR = 4, /* A fault in the compiler. All handles stay usable. */
    GLSL_OPT_UNUSABLE_BINARY = 5 /* A program binary is damaged, or is a later release's. Compile the program again. */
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
    GLSL_OPT_WARN_UNINITIALIZED = 15,  /* A variable that may be read before it is written gets a warning. */
    GLSL_OPT_SEPARATE_FEEDBACK = 16    /* GL_SEPARATE_ATTRIBS: each captured output has a buffer of its own. */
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
    GLSL_OPT_LIMIT_UNROLL_GROWTH = 6,
    GLSL_OPT_LIMIT_PRESHADER_BYTES = 7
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
/* Changes whenever the compiler's code does. Make it a part of the key in a cache of outputs. */
const char *glsl_opt_build_id(void);
/* The extensions that the compiler implements, between spaces. */
const char *glsl_opt_known_extensions(void);

/* Options. An empty string puts an API, a version or an entry point back to its default.
 *
 * Options also keep the memory that one call leaves for the next, so it is faster to keep them than to make new ones.
 * That includes about 16 MiB of tokens at most, from sources that have come twice. Their copies share that memory, on any
 * thread, and it is freed with the last of them. */

glsl_opt_options *glsl_opt_options_new(void);
/* A copy, such as of a context's options, for one program's own bindings and captures. NULL gives NULL. */
glsl_opt_options *glsl_opt_options_clone(const glsl_opt_options *options);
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

/* Program objects, for drivers of OpenGL and OpenGL ES. docs/drivers.md goes from each GL call to these. */

typedef struct glsl_opt_program_object glsl_opt_program_object; /* As after glLinkProgram: for no particular state. */
typedef struct glsl_opt_pipeline glsl_opt_pipeline;             /* Separable program objects that draw together. */

/* Links and optimizes shaders that follow OpenGL's rules, as glLinkProgram does. Its variants follow these options. */
glsl_opt_status glsl_opt_link_object(const glsl_opt_options *options, const glsl_opt_object *const *objects, size_t count,
                                     glsl_opt_program_object **program, glsl_opt_buffer **log);
void glsl_opt_program_object_free(glsl_opt_program_object *program);

/* As glGetProgramBinary and glProgramBinary. The variants of a loaded program follow the options that it is loaded with. */
glsl_opt_status glsl_opt_store_binary(const glsl_opt_program_object *program, glsl_opt_buffer **binary);
glsl_opt_status glsl_opt_load_binary(const glsl_opt_options *options, const void *binary, size_t size,
                                     glsl_opt_program_object **program, glsl_opt_buffer **log);

/* As glValidateProgramPipeline. All the programs were linked with GLSL_OPT_SEPARABLE, and for the same device. */
glsl_opt_status glsl_opt_pipeline_new(const glsl_opt_program_object *const *programs, size_t count,
                                      glsl_opt_pipeline **pipeline, glsl_opt_buffer **log);
void glsl_opt_pipeline_free(glsl_opt_pipeline *pipeline);

/* Where the size of a point comes from. */
enum {
    GLSL_OPT_POINT_SIZE_SHADER = 0,  /* From the shader alone. This is for other primitives, too. */
    GLSL_OPT_POINT_SIZE_DEFAULT = 1, /* From a uniform, if the shader does not write gl_PointSize. */
    GLSL_OPT_POINT_SIZE_FIXED = 2    /* From a uniform in any case, as without GL_PROGRAM_POINT_SIZE. */
};

/* The state that a variant has compiled into it, which docs/variants.md explains. Start from all zeros, and set `size`
 * and `color_attachments`: members that later releases add change nothing while they are 0.
 * It has no padding, so it can be hashed as bytes. */
typedef struct glsl_opt_draw_state {
    uint32_t size;                    /* sizeof(glsl_opt_draw_state) */
    uint32_t alpha_func;              /* GL_NEVER to GL_ALWAYS, or 0 without an alpha test. */
    uint32_t blend_equation;          /* An advanced one, such as GL_MULTIPLY, or 0. */
    uint8_t color_attachments;        /* How many there are. */
    uint8_t multisampled;             /* They have several samples. */
    uint8_t window;                   /* Row 0 is the top of the picture. Otherwise it is OpenGL's row 0. */
    uint8_t viewport_flips_y;         /* For a window, a viewport of negative height turns the picture over. */
    uint8_t clip_planes;              /* Bit i is GL_CLIP_DISTANCEi. */
    uint8_t two_sided_color;          /* GL_VERTEX_PROGRAM_TWO_SIDE */
    uint8_t flat_color;               /* glShadeModel(GL_FLAT) */
    uint8_t point_size;               /* One of the three above. */
    uint8_t sprite_coordinates;       /* Bit i is GL_COORD_REPLACE of gl_TexCoord[i]. */
    uint8_t sprite_origin_lower_left; /* GL_POINT_SPRITE_COORD_ORIGIN is GL_LOWER_LEFT. */
    uint8_t unclamped_vertex_color;   /* GL_CLAMP_VERTEX_COLOR is off. */
    uint8_t clamp_fragment_color;     /* GL_CLAMP_FRAGMENT_COLOR is on. */
} glsl_opt_draw_state;

/* The shaders for drawing in that state, or for dispatching. Write them with glsl_opt_write. The state takes the place
 * of the flips and the count of attachments in the options. */
glsl_opt_status glsl_opt_variant(const glsl_opt_program_object *program, const glsl_opt_draw_state *state,
                                 glsl_opt_program **variant, glsl_opt_buffer **log);
glsl_opt_status glsl_opt_pipeline_variant(const glsl_opt_pipeline *pipeline, const glsl_opt_draw_state *state,
                                          glsl_opt_program **variant, glsl_opt_buffer **log);

/* OpenGL's queries. Unless a comment says more, a member is the value of the GL_ name that it spells, and is 0 or -1 where
 * OpenGL gives an error. `kind` is a program interface, such as GL_UNIFORM. A wrong argument gives NULL,
 * GL_INVALID_INDEX or -1. */

/* For glGetProgramiv. */
typedef struct glsl_opt_program_info {
    uint32_t stages; /* GL_VERTEX_SHADER_BIT and the like. */
    uint32_t separable;
    uint32_t transform_feedback_buffer_mode;
    uint32_t work_group_size_x, work_group_size_y, work_group_size_z;
    uint32_t geometry_input_type, geometry_output_type, geometry_vertices_out, geometry_shader_invocations;
    uint32_t tess_control_output_vertices;
    uint32_t tess_gen_mode, tess_gen_spacing, tess_gen_vertex_order, tess_gen_point_mode;
    uint32_t num_views; /* Of GL_OVR_multiview. */
    uint32_t num_blend_equations;
    const uint32_t *blend_equations; /* The advanced ones that the fragment shader supports. */
} glsl_opt_program_info;

/* For glGetProgramInterfaceiv, and for the counts and lengths of glGetProgramiv. */
typedef struct glsl_opt_interface_info {
    uint32_t active_resources;
    uint32_t max_name_length;
    uint32_t max_num_active_variables;
    uint32_t max_num_compatible_subroutines;
    uint32_t num_locations; /* One more than the highest location of any element. */
} glsl_opt_interface_info;

/* For glGetProgramResourceiv, glGetProgramResourceName and glGetActive*. */
typedef struct glsl_opt_resource {
    const char *name;
    uint32_t name_length;
    uint32_t type;
    uint32_t array_size;
    uint32_t referenced_by; /* GL_VERTEX_SHADER_BIT and the like. */
    int32_t location;
    uint32_t location_stride; /* The locations that each element takes: 1 for any uniform, and 4 for a mat4 attribute. */
    int32_t location_index;
    uint32_t location_component;
    uint32_t is_per_patch;
    int32_t block_index, atomic_counter_buffer_index, transform_feedback_buffer_index;
    int32_t offset, array_stride, matrix_stride;
    uint32_t is_row_major;
    uint32_t top_level_array_size, top_level_array_stride;
    uint32_t buffer_binding; /* Until the application sets another. */
    uint32_t buffer_data_size;
    uint32_t transform_feedback_buffer_stride;
    uint32_t num_active_variables, num_compatible_subroutines, initializer_words;
    const uint32_t *active_variables, *compatible_subroutines;
    /* What a uniform holds after linking, or NULL for zeros: the bits of each component without gaps, column by column,
     * and the low half of 64 bits first. A bool is 0 or 1, and a sampler or image is its unit. */
    const uint32_t *initializer;
} glsl_opt_resource;

const glsl_opt_program_info *glsl_opt_get_program_info(const glsl_opt_program_object *program);
const glsl_opt_interface_info *glsl_opt_get_interface_info(const glsl_opt_program_object *program, uint32_t kind);
/* NULL past the last. */
const glsl_opt_resource *glsl_opt_resource_at(const glsl_opt_program_object *program, uint32_t kind, uint32_t index);
/* As glGetProgramResourceIndex, glGetProgramResourceLocation and glGetProgramResourceLocationIndex. */
uint32_t glsl_opt_resource_index(const glsl_opt_program_object *program, uint32_t kind, const char *name);
int32_t glsl_opt_resource_location(const glsl_opt_program_object *program, uint32_t kind, const char *name);
int32_t glsl_opt_resource_location_index(const glsl_opt_program_object *program, uint32_t kind, const char *name);

/* Places: what a driver must supply to the shaders, and where. */

/* Each comment names the program interface that has the resource. Later releases may add kinds, for new features. */
typedef uint32_t glsl_opt_place_kind;
enum {
    GLSL_OPT_PLACE_VALUE = 0,            /* GL_UNIFORM: numbers in the default block, or in TGSI's CONST[0]. */
    GLSL_OPT_PLACE_DEFAULT_BLOCK = 1,    /* None: the uniform buffer that holds those numbers in Vulkan. */
    GLSL_OPT_PLACE_SAMPLER = 2,          /* GL_UNIFORM */
    GLSL_OPT_PLACE_IMAGE = 3,            /* GL_UNIFORM */
    GLSL_OPT_PLACE_UNIFORM_BUFFER = 4,   /* GL_UNIFORM_BLOCK */
    GLSL_OPT_PLACE_STORAGE_BUFFER = 5,   /* GL_SHADER_STORAGE_BLOCK */
    GLSL_OPT_PLACE_COUNTER_BUFFER = 6,   /* GL_ATOMIC_COUNTER_BUFFER: a storage buffer in Vulkan. */
    GLSL_OPT_PLACE_INPUT_ATTACHMENT = 7, /* None: an attachment that the fragment shader reads. */
    GLSL_OPT_PLACE_ATTRIBUTE = 8,        /* GL_PROGRAM_INPUT */
    GLSL_OPT_PLACE_SUBROUTINE = 9        /* The GL_*_SUBROUTINE_UNIFORM of its stage: the chosen index, as a uint value. */
};

/* A number that does not apply is 0. */
typedef struct glsl_opt_place {
    glsl_opt_place_kind kind;
    int32_t resource;          /* Its index, or -1 for what the compiler has added, such as a uniform of the state. */
    const char *name;
    uint32_t type, array_size;
    uint32_t stages;           /* Those that expect it there, as GL_VERTEX_SHADER_BIT and the like. */
    uint32_t set, binding;     /* Of its descriptors, or of the default block. */
    uint32_t element;          /* Its first descriptor in that binding, which the parts of an array share. */
    uint32_t descriptor_count; /* How many descriptors that binding has. */
    uint32_t size;             /* The bytes that a buffer needs at least. */
    uint32_t offset, array_stride, matrix_stride; /* Of a value in the default block, in bytes. */
    uint32_t location;         /* An attribute's first, or the index of an input attachment. */
    uint32_t first_register;   /* In TGSI. For a uniform buffer it is the constant buffer. */
} glsl_opt_place;

typedef struct glsl_opt_places glsl_opt_places;

/* Where the translation from OpenGL puts a program's resources, in all of its variants. */
glsl_opt_status glsl_opt_program_object_places(const glsl_opt_program_object *program, glsl_opt_places **places,
                                               glsl_opt_buffer **log);
/* All that one variant uses, with what its state adds. It must be translated from OpenGL, or be for TGSI. In a variant of
 * a pipeline, a place's stages say which program has its resource. */
glsl_opt_status glsl_opt_variant_places(const glsl_opt_program *variant, glsl_opt_places **places, glsl_opt_buffer **log);
/* NULL past the last. */
const glsl_opt_place *glsl_opt_place_at(const glsl_opt_places *places, size_t index);
void glsl_opt_places_free(glsl_opt_places *places);

/* Preshaders: work that depends only on uniforms, and is done once for a draw. docs/preshaders.md explains them. */

/* Where shaders read the results. */
typedef uint32_t glsl_opt_preshader_home;
enum {
    GLSL_OPT_PRESHADER_NONE = 0,          /* No work is moved. The default. */
    GLSL_OPT_PRESHADER_BLOCK = 1,         /* In a uniform block of their own, for Vulkan GLSL. */
    GLSL_OPT_PRESHADER_LOOSE_UNIFORMS = 2 /* After the loose uniforms, for TGSI and from OpenGL. */
};

/* The bytes of one buffer that a preshader reads or writes. A number that does not apply is 0. */
typedef struct glsl_opt_preshader_range {
    const char *name; /* Of the block; empty for TGSI's loose uniforms. */
    uint32_t is_push_constant;
    uint32_t set, binding;
    uint32_t constant_buffer; /* In TGSI, where a register has 16 bytes. */
    uint32_t offset, size;
} glsl_opt_preshader_range;

typedef struct glsl_opt_preshader glsl_opt_preshader;

/* `set` and `binding` are for GLSL_OPT_PRESHADER_BLOCK. Shaders must then be linked, and not glsl_opt_translate'd. */
glsl_opt_status glsl_opt_options_set_preshader(glsl_opt_options *options, glsl_opt_preshader_home home, uint32_t set,
                                               uint32_t binding);
/* That of a stage of a program or variant. If no work was moved, it reads nothing and its results have no bytes. */
glsl_opt_status glsl_opt_get_preshader(const glsl_opt_program *program, glsl_opt_stage stage, glsl_opt_preshader **preshader);
/* The buffers that it reads. NULL past the last. */
const glsl_opt_preshader_range *glsl_opt_preshader_read_at(const glsl_opt_preshader *preshader, size_t index);
const glsl_opt_preshader_range *glsl_opt_preshader_results(const glsl_opt_preshader *preshader);
/* Runs it on the CPU. `buffers` has the start of each buffer that it reads, in order. `results` points to where they go,
 * which may be their own offset in one of those. A wrong count or a size that is too small is GLSL_OPT_BAD_ARGUMENT. */
glsl_opt_status glsl_opt_preshader_run(const glsl_opt_preshader *preshader, const void *const *buffers, const size_t *sizes,
                                       size_t count, void *results, size_t size);
void glsl_opt_preshader_free(glsl_opt_preshader *preshader);
/* The SPIR-V of a compute shader that does the same, for Vulkan. */
glsl_opt_status glsl_opt_write_preshader(const glsl_opt_program *program, glsl_opt_stage stage, glsl_opt_buffer **output,
                                         glsl_opt_buffer **log);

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
