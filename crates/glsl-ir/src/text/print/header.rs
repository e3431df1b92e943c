//! Writes a module's language, modes and strings, unless they are the defaults.

use glsl_dialect::Api;

use crate::text::spelling::quote;
use crate::{DepthLayout, Language, Modes, Module, Spacing, Winding};

pub(super) fn write(module: &Module) -> String {
    let mut out = String::new();
    if module.language != Module::DEFAULT_LANGUAGE || module.requested_extensions().next().is_some() {
        language(&mut out, module);
    }
    if module.modes != Modes::default() {
        modes(&mut out, &module.modes);
    }
    module.strings.iter().for_each(|string| put!(&mut out, "(string {})\n", quote(string)));
    out
}

fn language(out: &mut String, module: &Module) {
    let Language { version, api, .. } = module.language;
    put!(out, "(language {}", version.number);
    let is_compatible = version.names_compatibility() || module.says_compatibility;
    switches(out, [(version.is_es(), "es"), (is_compatible, "compatibility"), (api == Api::Vulkan, "vulkan")]);
    module.requested_extensions().for_each(|name| put!(out, " {}", quote(name)));
    out.push_str(")\n");
}

fn switches<const N: usize>(out: &mut String, switches: [(bool, &str); N]) {
    switches.iter().filter(|(is_on, _)| *is_on).for_each(|(_, word)| put!(out, " {word}"));
}

fn modes(out: &mut String, modes: &Modes) {
    // Naming every field makes a new one an error here.
    let Modes {
        local_size,
        local_size_ids: [x_id, y_id, z_id],
        input_primitive,
        output_primitive,
        output_vertices,
        invocations,
        spacing,
        winding,
        point_mode,
        early_fragment_tests,
        origin_upper_left,
        pixel_center_integer,
        depth,
        ref blend_support,
        ref xfb_strides,
    } = *modes;
    out.push_str("(modes");
    local_size.iter().for_each(|[x, y, z]| put!(out, " (local_size {x} {y} {z})"));
    for (word, primitive) in [("input_primitive", input_primitive), ("output_primitive", output_primitive)] {
        primitive.iter().for_each(|primitive| put!(out, " ({word} {})", primitive.name()));
    }
    for (word, number) in [
        ("local_size_x_id", x_id),
        ("local_size_y_id", y_id),
        ("local_size_z_id", z_id),
        ("output_vertices", output_vertices),
        ("invocations", invocations),
    ] {
        number.iter().for_each(|number| put!(out, " ({word} {number})"));
    }
    let words = [spacing.map(Spacing::name), winding.map(Winding::name), depth.map(DepthLayout::name)];
    words.iter().flatten().for_each(|word| put!(out, " {word}"));
    switches(out, [(point_mode, "point_mode"), (early_fragment_tests, "early_fragment_tests")]);
    switches(out, [(origin_upper_left, "origin_upper_left"), (pixel_center_integer, "pixel_center_integer")]);
    blend_support.iter().for_each(|equation| put!(out, " (blend_support {})", quote(equation)));
    xfb_strides.iter().for_each(|(buffer, stride)| put!(out, " (xfb_stride {buffer} {stride})"));
    out.push_str(")\n");
}
