//! Checks the header against the code: functions, their signatures, enums and the layout of structs.
//!
//! C declarations are derived from the Rust types and put after the header, so the C compiler finds any conflict.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::c_void;
use std::fs;
use std::io::Write;
use std::mem::{MaybeUninit, offset_of};
use std::process::{Command, Stdio};

use glsl_opt::{FromOpenGl, ShaderObject};

use crate::boundary::Status;
use crate::buffer::*;
use crate::compile::*;
use crate::diagnostic::*;
use crate::include::*;
use crate::interface::*;
use crate::object::*;
use crate::options::*;
use crate::places::*;
use crate::preshader::*;
use crate::state::*;
use crate::version::*;

/// A type that crosses the boundary.
trait InC {
    /// Its spelling in C, such that `const` or `*` may follow.
    fn spelling() -> String;
}

macro_rules! named_types {
    ($($ty:ty => $spelling:literal,)*) => {$(
        impl InC for $ty {
            fn spelling() -> String {
                $spelling.into()
            }
        }
    )*};
}

named_types! {
    () => "void", c_void => "void", i8 => "char", u8 => "char", i32 => "int32_t", u32 => "uint32_t", usize => "size_t",
    Status => "uint32_t", Value => "glsl_opt_value", Option<Function> => "glsl_opt_includer",
    Options => "glsl_opt_options", ShaderObject => "glsl_opt_object", Program => "glsl_opt_program",
    Buffer => "glsl_opt_buffer", Answer => "glsl_opt_include", Severity => "uint32_t",
    Diagnostic => "glsl_opt_diagnostic", ProgramObject => "glsl_opt_program_object", Pipeline => "glsl_opt_pipeline",
    DrawState => "glsl_opt_draw_state", Byte => "uint8_t", ProgramInfo => "glsl_opt_program_info",
    InterfaceInfo => "glsl_opt_interface_info", Resource => "glsl_opt_resource", Place => "glsl_opt_place",
    Places => "glsl_opt_places", Preshader => "glsl_opt_preshader", PreshaderRange => "glsl_opt_preshader_range",
}

macro_rules! derived_types {
    ($($ty:ty => $suffix:literal,)*) => {$(
        impl<T: InC> InC for $ty {
            fn spelling() -> String {
                T::spelling() + $suffix
            }
        }
    )*};
}

derived_types! {
    *const T => " const *", Option<&T> => " const *",
    *mut T => " *", Option<&mut T> => " *", Box<T> => " *", Option<Box<T>> => " *",
    MaybeUninit<T> => "",
}

/// The type of a function that crosses the boundary.
trait Signature {
    /// A C declaration of `name` with this type.
    fn declare(self, name: &str) -> String;
}

macro_rules! signatures {
    ($(($($parameter:ident)*))*) => {$(
        impl<R: InC, $($parameter: InC),*> Signature for Option<unsafe extern "C" fn($($parameter),*) -> R> {
            fn declare(self, name: &str) -> String {
                let list = <[String]>::join(&[$($parameter::spelling()),*], ", ");
                format!("{} {name}({});", R::spelling(), if list.is_empty() { "void" } else { &list })
            }
        }
    )*};
}

signatures! { () (A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F) (A B C D E F G) }

/// Each function's name and declaration. There is a `_` for each parameter, and the compiler fills in its type.
macro_rules! declarations {
    ($($name:ident($($parameter:tt)*))*) => {
        BTreeMap::from([$((
            stringify!($name),
            Some($name as unsafe extern "C" fn($($parameter),*) -> _).declare(stringify!($name)),
        )),*])
    };
}

fn functions() -> BTreeMap<&'static str, String> {
    declarations! {
        glsl_opt_version()
        glsl_opt_known_extensions()
        glsl_opt_translate(_ _ _ _ _ _ _)
        glsl_opt_preprocess(_ _ _ _ _ _ _)
        glsl_opt_diagnostic_at(_ _)
        glsl_opt_options_new()
        glsl_opt_options_set_api(_ _)
        glsl_opt_options_set_from_opengl(_ _ _ _)
        glsl_opt_options_set_spirv_version(_ _ _)
        glsl_opt_options_set_entry_point(_ _)
        glsl_opt_options_set_limit(_ _ _)
        glsl_opt_options_undefine(_ _)
        glsl_opt_options_set_preamble(_ _)
        glsl_opt_options_set_default_version(_ _)
        glsl_opt_options_force_version(_ _)
        glsl_opt_options_lack_operation_on(_ _ _)
        glsl_opt_options_lack_feature(_ _)
        glsl_opt_options_free(_)
        glsl_opt_options_set_target(_ _)
        glsl_opt_options_set_optimization(_ _)
        glsl_opt_options_set_format(_ _)
        glsl_opt_options_set_switch(_ _ _)
        glsl_opt_options_define(_ _ _)
        glsl_opt_options_set_extensions(_ _)
        glsl_opt_options_set_resource(_ _ _)
        glsl_opt_options_lack_operation(_ _)
        glsl_opt_options_disable_warning(_ _)
        glsl_opt_options_set_includer(_ _ _)
        glsl_opt_options_bind_attribute(_ _ _)
        glsl_opt_options_bind_output(_ _ _ _)
        glsl_opt_options_capture(_ _)
        glsl_opt_include_provide(_ _ _ _)
        glsl_opt_compile(_ _ _ _ _ _ _)
        glsl_opt_object_free(_)
        glsl_opt_link(_ _ _ _ _)
        glsl_opt_specialize(_ _ _ _ _)
        glsl_opt_ran_out_of_fuel(_)
        glsl_opt_program_free(_)
        glsl_opt_write(_ _ _ _)
        glsl_opt_reflect(_ _ _)
        glsl_opt_build_id()
        glsl_opt_options_clone(_)
        glsl_opt_link_object(_ _ _ _ _)
        glsl_opt_program_object_free(_)
        glsl_opt_store_binary(_ _)
        glsl_opt_load_binary(_ _ _ _ _)
        glsl_opt_pipeline_new(_ _ _ _)
        glsl_opt_pipeline_free(_)
        glsl_opt_variant(_ _ _ _)
        glsl_opt_pipeline_variant(_ _ _ _)
        glsl_opt_get_program_info(_)
        glsl_opt_get_interface_info(_ _)
        glsl_opt_resource_at(_ _ _)
        glsl_opt_resource_index(_ _ _)
        glsl_opt_resource_location(_ _ _)
        glsl_opt_resource_location_index(_ _ _)
        glsl_opt_program_object_places(_ _ _)
        glsl_opt_variant_places(_ _ _)
        glsl_opt_place_at(_ _)
        glsl_opt_places_free(_)
        glsl_opt_options_set_preshader(_ _ _ _)
        glsl_opt_get_preshader(_ _ _)
        glsl_opt_preshader_read_at(_ _)
        glsl_opt_preshader_results(_)
        glsl_opt_preshader_run(_ _ _ _ _ _)
        glsl_opt_preshader_free(_)
        glsl_opt_write_preshader(_ _ _ _)
        glsl_opt_buffer_data(_)
        glsl_opt_buffer_size(_)
        glsl_opt_buffer_free(_)
    }
}

/// For each struct, its name and C that compiles only if the header has it as Rust does, with all its members.
macro_rules! structs {
    ($($ty:ident { $($field:ident)* })*) => {
        BTreeMap::from([$({
            let _names_every_field = |$ty { $($field: _),* }: $ty| ();
            let name = $ty::spelling();
            let mut checks = format!("_Static_assert(sizeof({name}) == {}, \"size\");", size_of::<$ty>());
            $(checks += &member(stringify!($field), offset_of!($ty, $field), |it: &$ty| &it.$field);)*
            (name, checks)
        }),*])
    };
}

fn member<S: InC, T: InC>(field: &str, offset: usize, _: fn(&S) -> &T) -> String {
    let (name, field) = (S::spelling(), field.trim_start_matches("r#"));
    let has_type = format!("_Generic((({name} *)0)->{field}, {}: 1, default: 0)", T::spelling());
    format!("\n_Static_assert(offsetof({name}, {field}) == {offset} && {has_type}, \"{field}\");")
}

fn structs() -> BTreeMap<String, String> {
    structs! {
        Value { name components }
        Diagnostic { severity code message file line column }
        DrawState {
            size alpha_func blend_equation color_attachments multisampled window viewport_flips_y clip_planes
            two_sided_color flat_color point_size sprite_coordinates sprite_origin_lower_left unclamped_vertex_color
            clamp_fragment_color
        }
        ProgramInfo {
            stages separable transform_feedback_buffer_mode work_group_size_x work_group_size_y work_group_size_z
            geometry_input_type geometry_output_type geometry_vertices_out geometry_shader_invocations
            tess_control_output_vertices tess_gen_mode tess_gen_spacing tess_gen_vertex_order tess_gen_point_mode
            num_views num_blend_equations blend_equations
        }
        InterfaceInfo {
            active_resources max_name_length max_num_active_variables max_num_compatible_subroutines num_locations
        }
        Resource {
            name name_length r#type array_size referenced_by location location_stride location_index location_component
            is_per_patch block_index atomic_counter_buffer_index transform_feedback_buffer_index offset array_stride
            matrix_stride is_row_major top_level_array_size top_level_array_stride buffer_binding buffer_data_size
            transform_feedback_buffer_stride num_active_variables num_compatible_subroutines initializer_words
            active_variables compatible_subroutines initializer
        }
        PreshaderRange { name is_push_constant set binding constant_buffer offset size }
        Place {
            kind resource name r#type array_size stages set binding element descriptor_count size offset array_stride
            matrix_stride location first_register
        }
    }
}

/// A constant's name without its underscores, which Rust's names of variants do not show.
fn folded(name: &str) -> String {
    name.replace('_', "").to_uppercase()
}

/// The members of an enum that stand for fields are named for those.
fn field_names<O, T>(prefix: &str, fields: &[Field<O, T>]) -> impl Iterator<Item = String> {
    fields.iter().map(move |(_, path)| format!("{prefix}{}", path.rsplit('.').next().unwrap().trim()))
}

fn constants() -> BTreeMap<String, usize> {
    // The `match` makes a variant that is not listed an error.
    macro_rules! variants {
        ($prefix:literal $ty:ident: $($variant:ident)*) => {{
            let name = |value| match value { $($ty::$variant => concat!($prefix, stringify!($variant)),)* };
            [$($ty::$variant),*].map(|value| (name(value).to_owned(), value as usize))
        }};
    }
    let mut constants =
        Vec::from(variants!("" Status: Ok Invalid Unsupported BadArgument InternalError UnusableBinary));
    constants.extend(variants!("SEVERITY_" Severity: Error Warning Note));
    constants.extend(variants!("PRESHADER_" Home: None Block LooseUniforms));
    constants.extend(STAGES.iter().map(|stage| format!("STAGE_{stage:?}")).zip(0..));
    constants.extend(TARGETS.iter().map(|target| format!("TARGET_{target:?}")).zip(0..));
    constants.extend(OPTIMIZATIONS.iter().map(|level| format!("OPTIMIZE_{level:?}")).zip(0..));
    constants.extend(FORMATS.iter().map(|(format, _)| format!("FORMAT_{format:?}")).zip(0..));
    constants.extend(FEATURES.iter().map(|feature| format!("FEATURE_{feature:?}")).zip(0..));
    constants.extend(POINT_SIZES.iter().map(|source| format!("POINT_SIZE_{source:?}")).zip(0..));
    constants.extend(PLACE_KINDS.iter().map(|kind| format!("PLACE_{kind:?}")).zip(0..));
    constants.extend(field_names("", SWITCHES).zip(0..));
    constants.extend(field_names("LIMIT_", LIMITS).zip(0..));
    constants.extend(field_names("FIX_", FIX_UPS).zip((0..).map(|bit| 1 << bit)));
    for (name, mut preset) in [("FIX_TEXTURE", FromOpenGl::TEXTURE), ("FIX_WINDOW", FromOpenGl::WINDOW)] {
        let bits = FIX_UPS.iter().enumerate().map(|(bit, (field, _))| usize::from(*field(&mut preset)) << bit);
        constants.push((name.into(), bits.sum()));
    }
    constants.into_iter().map(|(name, value)| (folded(&format!("GLSL_OPT_{name}")), value)).collect()
}

/// Each word of `text` that starts with `prefix`, with the text after it.
fn words<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices(prefix).map(|(start, _)| {
        let rest = &text[start..];
        rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()))
    })
}

fn function_names(text: &str) -> BTreeSet<&str> {
    words(text, "glsl_opt_").filter(|(_, after)| after.starts_with('(')).map(|(name, _)| name).collect()
}

fn constant_names(header: &str) -> Vec<&str> {
    words(header, "GLSL_OPT_").map(|(name, _)| name).filter(|&name| name != "GLSL_OPT_H").collect()
}

/// All that `header` declares is in the code, and is the same there.
fn assert_implemented(header: &str) {
    let (functions, constants) = (functions(), constants());
    let mut checks = vec![format!("typedef {}", None::<Function>.declare("(*glsl_opt_includer)"))];
    let mut structs = structs();
    for (name, _) in words(header, "glsl_opt_").filter(|(_, after)| after.starts_with(" {")) {
        checks.push(structs.remove(name).unwrap_or_else(|| panic!("only the header has {name}")));
    }
    for name in function_names(header) {
        checks.push(functions.get(name).unwrap_or_else(|| panic!("only the header has {name}")).clone());
    }
    for name in constant_names(header) {
        let value = constants.get(&folded(name)).unwrap_or_else(|| panic!("only the header has {name}"));
        checks.push(format!("_Static_assert({name} == {value}, \"{name} is {value} in the code\");"));
    }
    let arguments = ["-std=c11", "-Wall", "-Werror", "-fsyntax-only", "-xc", "-"];
    let mut compiler = Command::new("cc").args(arguments).stdin(Stdio::piped()).spawn().unwrap();
    writeln!(compiler.stdin.take().unwrap(), "{header}{}", checks.join("\n")).unwrap();
    assert!(compiler.wait().unwrap().success(), "the header conflicts with the code");
}

#[test]
fn the_header_declares_what_the_code_has_and_no_more() {
    let header = fs::read_to_string("include/glsl_opt.h").unwrap();
    assert_implemented(&header);

    let paths = fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path());
    let code: String = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
    let declared = function_names(&header);
    for name in function_names(&code) {
        assert!(declared.contains(name), "only the code has {name}");
    }
    let declared: Vec<_> = constant_names(&header).into_iter().map(folded).collect();
    for name in constants().keys() {
        assert!(declared.contains(name), "only the code has {name}");
    }
}

#[test]
fn released_headers_still_hold() {
    for release in fs::read_dir("../../.ci/released").unwrap() {
        assert_implemented(&fs::read_to_string(release.unwrap().path().join("glsl_opt.h")).unwrap());
    }
}
