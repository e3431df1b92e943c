//! `glsl_opt_options`.

use std::ffi::{c_char, c_int, c_void};

use glsl_opt::ir::Op;
use glsl_opt::{Backend, Code, Compiler, Lacks, LinkOptions, Optimization, Resource, Target};

use crate::boundary::{Failure, Status, member, required, run, string};
use crate::include::{Callback, Function};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Format {
    #[default]
    Spirv,
    Tgsi,
    Glsl,
    Ir,
}

#[derive(Default)]
pub(crate) struct Options {
    pub compile: glsl_opt::Options,
    includer: Option<Callback>,
    pub link: LinkOptions,
    pub lacks: Lacks,
    pub format: Format,
}

impl Options {
    pub fn compiler(&self) -> Compiler {
        self.includer.into_iter().fold(Compiler::new(self.compile.clone()), Compiler::with_includer)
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
pub(crate) const SWITCHES: [fn(&mut Options) -> &mut bool; 7] = [
    |options| &mut options.compile.strict_float,
    |options| &mut options.compile.preserve_bindings,
    |options| &mut options.compile.strip,
    |options| &mut options.compile.debug_info,
    |options| &mut options.link.separable,
    |options| &mut options.compile.preserve_interface,
    |options| &mut options.compile.discard_is_terminate,
];

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_options_new() -> Box<Options> {
    Box::default()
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
        (options.format, options.compile.backend) = member(&FORMATS, format, "format")?
    }
    fn glsl_opt_options_set_switch(options; which: u32, is_on: c_int) {
        *member(&SWITCHES, which, "which")?(options) = is_on != 0
    }
    fn glsl_opt_options_define(options, name, body;) {
        options.compile.define(name, body)
    }
    fn glsl_opt_options_set_extensions(options, names;) {
        options.compile.extensions = Some(names.split_whitespace().map(Into::into).collect())
    }
    fn glsl_opt_options_set_resource(options, name; value: i32) {
        let resource = name.strip_prefix("gl_").and_then(Resource::from_name);
        options.compile.resources.set(resource.ok_or_else(|| Failure::bad_argument("name", "names no limit"))?, value)
    }
    fn glsl_opt_options_lack_operation(options, name;) {
        let op = Op::from_name(name).ok_or_else(|| Failure::bad_argument("name", "names no operation"))?;
        options.lacks = options.lacks.clone().operations(&[op])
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
