//! `glsl_opt_options`.

use std::ffi::{c_char, c_int, c_void};

use glsl_opt::ir::{Op, Scalar};
use glsl_opt::{
    Backend, Code, Compiler, Feature, FromOpenGl, Limits, LinkOptions, Optimization, PreshaderHome, Resource, Target,
};

use crate::boundary::{Failure, Status, member, required, run, string};
use crate::compile::Device;
use crate::include::{Callback, Function};
use crate::preshader::{HOMES, Home};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Format {
    #[default]
    Spirv,
    Tgsi,
    Glsl,
    Ir,
}

#[derive(Clone, Default)]
pub(crate) struct Options {
    pub compile: glsl_opt::Options,
    includer: Option<Callback>,
    pub link: LinkOptions,
    pub device: Device,
    /// Holds the memory that one call leaves for the next. Copies of the options share it.
    kept: Compiler,
}

impl Options {
    pub fn compiler(&self) -> Compiler {
        self.includer.into_iter().fold(self.kept.with_options(self.compile.clone()), Compiler::with_includer)
    }
}

// The header's enums, in the order of their values.
pub(crate) const TARGETS: [Target; 6] =
    [Target::OpenGl, Target::Vulkan1_0, Target::Vulkan1_1, Target::Vulkan1_2, Target::Vulkan1_3, Target::Vulkan1_4];
pub(crate) const OPTIMIZATIONS: [Optimization; 3] = [Optimization::None, Optimization::Speed, Optimization::Size];
pub(crate) const FORMATS: [(Format, Backend); 4] = [
    (Format::Spirv, Backend::Spirv),
    (Format::Tgsi, Backend::Tgsi),
    (Format::Glsl, Backend::Glsl),
    (Format::Ir, Backend::Spirv),
];
pub(crate) const FEATURES: [Feature; 9] = [
    Feature::Calls,
    Feature::OpaqueParameters,
    Feature::EarlyReturn,
    Feature::Continue,
    Feature::Switch,
    Feature::Aggregates,
    Feature::MatrixOperations,
    Feature::VectorOperations,
    Feature::Demote,
];

/// A field of `O` that a member of an enum stands for, and the field's path, which that member is named for.
pub(crate) type Field<O, T> = (fn(&mut O) -> &mut T, &'static str);

macro_rules! fields {
    ($($($step:ident).+,)*) => { &[$((|owner| &mut owner$(.$step)+, stringify!($($step).+)),)*] };
}

pub(crate) const SWITCHES: &[Field<Options, bool>] = fields! {
    compile.strict_float,
    compile.preserve_bindings,
    compile.strip,
    compile.debug_info,
    link.separable,
    compile.preserve_interface,
    compile.discard_is_terminate,
    compile.assign_locations,
    compile.assign_bindings,
    compile.combine_samplers,
    compile.invert_y,
    compile.nan_clamp,
    compile.source_debug_info,
    compile.zero_initialize,
    compile.robust_access,
    compile.warn_uninitialized,
    link.separate_feedback,
};
pub(crate) const LIMITS: &[Field<Limits, u32>] = fields! {
    source_bytes, macro_tokens, include_depth, nesting, variable_components, inlined_nodes, unroll_growth, preshader_bytes,
};
/// In the order of their bits.
pub(crate) const FIX_UPS: &[Field<FromOpenGl, bool>] = fields! {
    clip_depth, flip_y, flip_frag_coord, flip_point_coord, flip_dfdy, base_instance,
};

pub(crate) fn set_fix_ups(options: &mut FromOpenGl, bits: u32) -> Result<(), Failure> {
    if bits >> FIX_UPS.len() != 0 {
        return Err(Failure::bad_argument("fix_ups", "has a bit that is no fix-up"));
    }
    FIX_UPS.iter().zip(0..).for_each(|((field, _), bit)| *field(options) = bits >> bit & 1 != 0);
    Ok(())
}

fn operation(name: &str) -> Result<Op, Failure> {
    Op::from_name(name).ok_or_else(|| Failure::bad_argument("name", "names no operation"))
}

/// An empty string puts a setting back to its default.
fn unless_empty(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.into())
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_options_new() -> Box<Options> {
    Box::default()
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_options_clone(options: Option<&Options>) -> Option<Box<Options>> {
    options.cloned().map(Box::new)
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_options_free(_: Option<Box<Options>>) {}

/// Declares functions that change `$options`. Each argument before the `;` is a C string.
macro_rules! setters {
    ($(fn $name:ident($options:ident $(, $text:ident)*; $($value:ident: $ty:ty),*) $body:block)*) => {$(
        #[unsafe(no_mangle)]
        pub(crate) unsafe extern "C" fn $name($options: Option<&mut Options>, $($text: *const c_char,)* $($value: $ty),*) -> Status {
            run(|| {
                let $options = required($options, "options")?;
                $(let $text = unsafe { string($text, stringify!($text))? };)*
                $body;
                Ok(())
            })
        }
    )*};
}

setters! {
    fn glsl_opt_options_set_target(options; target: u32) {
        options.compile.target = member(&TARGETS, target, "target")?
    }
    fn glsl_opt_options_set_optimization(options; optimization: u32) {
        options.compile.optimization = member(&OPTIMIZATIONS, optimization, "optimization")?
    }
    fn glsl_opt_options_set_format(options; format: u32) {
        (options.device.format, options.compile.backend) = member(&FORMATS, format, "format")?
    }
    fn glsl_opt_options_set_switch(options; which: u32, is_on: c_int) {
        *member(SWITCHES, which, "which")?.0(options) = is_on != 0
    }
    fn glsl_opt_options_define(options, name, body;) {
        options.compile.define(name, body)
    }
    fn glsl_opt_options_undefine(options, name;) {
        options.compile.macros.push((name.into(), None))
    }
    fn glsl_opt_options_set_preamble(options, text;) {
        options.compile.preamble = text.into()
    }
    fn glsl_opt_options_set_default_version(options, version;) {
        options.compile.default_version = unless_empty(version)
    }
    fn glsl_opt_options_force_version(options, version;) {
        options.compile.version = unless_empty(version)
    }
    fn glsl_opt_options_set_entry_point(options, name;) {
        options.compile.entry_point = unless_empty(name)
    }
    fn glsl_opt_options_set_api(options, name;) {
        let api = unless_empty(name).map(|name| name.parse()).transpose();
        options.compile.api = api.map_err(|_| Failure::bad_argument("name", "names no API"))?
    }
    fn glsl_opt_options_set_spirv_version(options; major: u32, minor: u32) {
        options.compile.spirv_version = match (major, minor) {
            (0, 0) => None,
            (1, 0..=6) => Some((1, minor as u8)),
            _ => return Err(Failure::bad_argument("major", "and `minor` make no version of SPIR-V")),
        }
    }
    fn glsl_opt_options_set_from_opengl(options; fix_ups: u32, set: u32, color_attachments: u32) {
        let mut translation = FromOpenGl::NO_FIX_UPS;
        set_fix_ups(&mut translation, fix_ups)?;
        (translation.set, translation.color_attachments) = (set, color_attachments);
        options.compile.from_opengl = Some(translation)
    }
    fn glsl_opt_options_set_preshader(options; home: u32, set: u32, binding: u32) {
        options.compile.preshader = match member(&HOMES, home, "home")? {
            Home::None => None,
            Home::Block => Some(PreshaderHome::Block { set, binding }),
            Home::LooseUniforms => Some(PreshaderHome::LooseUniforms),
        }
    }
    fn glsl_opt_options_set_limit(options; which: u32, value: u32) {
        *member(LIMITS, which, "which")?.0(&mut options.compile.limits) = value
    }
    fn glsl_opt_options_set_extensions(options, names;) {
        options.compile.extensions = Some(names.split_whitespace().map(Into::into).collect())
    }
    fn glsl_opt_options_set_resource(options, name; value: i32) {
        let resource = name.strip_prefix("gl_").and_then(Resource::from_name);
        options.compile.resources.set(resource.ok_or_else(|| Failure::bad_argument("name", "names no limit"))?, value)
    }
    fn glsl_opt_options_lack_operation(options, name;) {
        options.device.lacks = options.device.lacks.clone().operations(&[operation(name)?])
    }
    fn glsl_opt_options_lack_operation_on(options, name, scalar;) {
        let scalar = Scalar::from_name(scalar).ok_or_else(|| Failure::bad_argument("scalar", "names no scalar type"))?;
        options.device.lacks = options.device.lacks.clone().operations_on(scalar, &[operation(name)?])
    }
    fn glsl_opt_options_lack_feature(options; feature: u32) {
        options.device.lacks = options.device.lacks.clone().features(&[member(&FEATURES, feature, "feature")?])
    }
    fn glsl_opt_options_disable_warning(options, name;) {
        let code = Code::from_name(name).filter(|code| code.can_warn());
        options.compile.disabled_warnings.push(code.ok_or_else(|| Failure::bad_argument("name", "names no warning"))?)
    }
    fn glsl_opt_options_set_includer(options; includer: Option<Function>, user: *mut c_void) {
        options.includer = includer.map(|function| Callback { function, user })
    }
    fn glsl_opt_options_bind_attribute(options, name; location: u32) {
        options.link.attribute_locations.push((name.into(), location))
    }
    fn glsl_opt_options_bind_output(options, name; location: u32, index: u32) {
        options.link.fragment_outputs.push((name.into(), location, index))
    }
    fn glsl_opt_options_capture(options, name;) {
        options.link.transform_feedback.push(name.into())
    }
}
