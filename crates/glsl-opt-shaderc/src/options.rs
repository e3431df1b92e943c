//! `shaderc_compile_options_t`. No setter can fail, so what is not supported is refused by the next compile.

use std::ffi::{c_char, c_int, c_uint, c_void};

use glsl_opt::khronos::{self, Tool};
use glsl_opt::{BindingShift, Optimization, Options, RelaxedRules, ResourceClass, Stage, Target};

use crate::include::{Callbacks, Release, Resolve};
use crate::kind::Kind;
use crate::{bytes, string};

/// The words of `shaderc_profile`, in its order.
const PROFILES: [&str; 4] = ["", "core", "compatibility", "es"];
const LEVELS: [Optimization; 3] = [Optimization::None, Optimization::Size, Optimization::Speed];
const VULKAN_VERSIONS: [Target; 5] =
    [Target::Vulkan1_0, Target::Vulkan1_1, Target::Vulkan1_2, Target::Vulkan1_3, Target::Vulkan1_4];
/// `shaderc_uniform_kind`. Its last member, for unordered access views, is HLSL's.
const CLASSES: [ResourceClass; 5] = [
    ResourceClass::Image,
    ResourceClass::Sampler,
    ResourceClass::Texture,
    ResourceClass::UniformBlock,
    ResourceClass::BufferBlock,
];

#[derive(Clone)]
pub(crate) struct Settings {
    pub options: Options,
    pub callbacks: Option<Callbacks>,
    pub hides_warnings: bool,
    pub fails_on_warnings: bool,
    is_hlsl: bool,
    has_hlsl_offsets: bool,
    has_unknown_target: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            options: Tool::Shaderc.options(),
            callbacks: None,
            hides_warnings: false,
            fails_on_warnings: false,
            is_hlsl: false,
            has_hlsl_offsets: false,
            has_unknown_target: false,
        }
    }
}

impl Settings {
    /// Why nothing can be compiled with these.
    pub fn fault(&self) -> Option<&'static str> {
        let faults = [
            (self.is_hlsl, "HLSL is not supported"),
            (self.has_hlsl_offsets, "HLSL's rules for offsets are not supported"),
            (self.has_unknown_target, "the target environment is not Vulkan 1.0 to 1.4 or OpenGL 4.5"),
        ];
        faults.into_iter().find(|&(is_found, _)| is_found).map(|(_, fault)| fault)
    }

    fn shift(&mut self, stage: Option<Stage>, class: u32, base: u32) {
        if let Some(&class) = CLASSES.get(class as usize) {
            let mut shift = BindingShift::new(class, base);
            shift.stage = stage;
            self.options.binding_rules.get_or_insert_default().shifts.push(shift);
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_compile_options_initialize() -> Box<Settings> {
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_compile_options_clone(settings: Option<&Settings>) -> Box<Settings> {
    Box::new(settings.cloned().unwrap_or_default())
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_compile_options_release(_: Option<Box<Settings>>) {}

/// Defines functions that take the options first, and do nothing if those are null.
macro_rules! setters {
    ($($name:ident($settings:pat $(, $parameter:ident: $ty:ty)*) $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(settings: Option<&mut Settings> $(, $parameter: $ty)*) {
            if let Some($settings) = settings $body
        }
    )*};
}

setters! {
    shaderc_compile_options_add_macro_definition(it, name: *const c_char, name_length: usize, body: *const c_char, length: usize) {
        // SAFETY: each pointer comes with its length.
        let [name, body] = unsafe { [bytes(name, name_length), bytes(body, length)] }.map(String::from_utf8_lossy);
        // A second definition replaces the first.
        it.options.macros.retain(|(earlier, _)| *earlier != name);
        it.options.define(name, body);
    }
    shaderc_compile_options_set_source_language(it, language: u32) { it.is_hlsl = language != 0; }
    shaderc_compile_options_set_generate_debug_info(it) { it.options.debug_info = true; }
    shaderc_compile_options_set_optimization_level(it, level: u32) {
        it.options.optimization = *LEVELS.get(level as usize).unwrap_or(&Optimization::None);
    }
    shaderc_compile_options_set_forced_version_profile(it, version: c_int, profile: u32) {
        it.options.version = Some(format!("{version}{}", PROFILES.get(profile as usize).unwrap_or(&"?")));
    }
    shaderc_compile_options_set_include_callbacks(it, resolve: Option<Resolve>, release: Option<Release>, user_data: *mut c_void) {
        it.callbacks = resolve.map(|resolve| Callbacks { resolve, release, user_data });
    }
    shaderc_compile_options_set_suppress_warnings(it) { it.hides_warnings = true; }
    shaderc_compile_options_set_warnings_as_errors(it) { it.fails_on_warnings = true; }
    shaderc_compile_options_set_target_env(it, environment: u32, version: u32) {
        // Vulkan's version has its major number from bit 22 on, and its minor from bit 12 on.
        let target = match (environment, version) {
            (0, 0) => Some(Target::Vulkan1_0),
            (0, _) if version >> 22 == 1 => VULKAN_VERSIONS.get((version >> 12 & 0x3FF) as usize).copied(),
            (1, 0 | 450) => Some(Target::OpenGl),
            _ => None,
        };
        it.has_unknown_target = target.is_none();
        it.options.target = target.unwrap_or(it.options.target);
    }
    shaderc_compile_options_set_target_spirv(it, version: u32) {
        let [_, major, minor, _] = version.to_be_bytes();
        it.options.spirv_version = Some((major, minor));
    }
    shaderc_compile_options_set_limit(it, limit: u32, value: c_int) {
        if let Some((name, ..)) = khronos::LIMITS.get(limit as usize) {
            khronos::set_limit(&mut it.options.resources, name, value);
        }
    }
    shaderc_compile_options_set_auto_bind_uniforms(it, is_on: bool) { it.options.assign_bindings = is_on; }
    shaderc_compile_options_set_auto_map_locations(it, is_on: bool) { it.options.assign_locations = is_on; }
    shaderc_compile_options_set_auto_combined_image_sampler(it, is_on: bool) { it.options.combine_samplers = is_on; }
    shaderc_compile_options_set_preserve_bindings(it, is_on: bool) { it.options.preserve_bindings = is_on; }
    shaderc_compile_options_set_invert_y(it, is_on: bool) { it.options.invert_y = is_on; }
    shaderc_compile_options_set_nan_clamp(it, is_on: bool) { it.options.nan_clamp = is_on; }
    shaderc_compile_options_set_vulkan_rules_relaxed(it, is_on: bool) {
        it.options.relaxed_rules = is_on.then(RelaxedRules::default);
    }
    shaderc_compile_options_set_binding_base(it, class: u32, base: u32) { it.shift(None, class, base); }
    shaderc_compile_options_set_binding_base_for_stage(it, kind: u32, class: u32, base: u32) {
        if let Some(Kind::Forced(stage) | Kind::Default(stage)) = Kind::from_number(kind) {
            it.shift(Some(stage), class, base);
        }
    }
    shaderc_compile_options_set_hlsl_offsets(it, is_on: bool) { it.has_hlsl_offsets = is_on; }

    // This lifts a limit of spirv-opt's, which this optimizer does not have.
    shaderc_compile_options_set_max_id_bound(_, _bound: u32) {}
    // These bear on HLSL sources alone, and those are refused.
    shaderc_compile_options_set_hlsl_io_mapping(_, _is_on: bool) {}
    shaderc_compile_options_set_hlsl_functionality1(_, _is_on: bool) {}
    shaderc_compile_options_set_hlsl_16bit_types(_, _is_on: bool) {}
    shaderc_compile_options_set_hlsl_register_set_and_binding(_, _name: *const c_char, _set: *const c_char, _binding: *const c_char) {}
    shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
        _, _kind: u32, _name: *const c_char, _set: *const c_char, _binding: *const c_char
    ) {}
}

/// The newest SPIR-V that can be written.
#[unsafe(no_mangle)]
unsafe extern "C" fn shaderc_get_spv_version(version: *mut c_uint, revision: *mut c_uint) {
    // SAFETY: both are the caller's variables.
    unsafe {
        version.write(0x0001_0600);
        revision.write(1);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn shaderc_parse_version_profile(
    text: *const c_char,
    version: *mut c_int,
    profile: *mut u32,
) -> bool {
    // SAFETY: the text ends in NUL, and the other two are the caller's variables.
    unsafe {
        let Some(text) = string(text) else { return false };
        let Some((number, word)) = khronos::version_and_profile(&text) else { return false };
        version.write(number.into());
        profile.write(PROFILES.iter().position(|each| *each == word).expect("it is a profile") as u32);
    }
    true
}
