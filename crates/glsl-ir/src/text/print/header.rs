//! Writes a module's language, modes and strings, unless they are the defaults.

use glsl_dialect::Api;

use crate::modes::Shape;
use crate::text::spelling::quote;
use crate::{Language, ModeValue, Modes, Module};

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
    out.push_str("(modes");
    for (mode, value) in modes.iter() {
        let name = mode.name();
        match (value, mode.shape()) {
            (ModeValue::On, _) => put!(out, " {name}"),
            (ModeValue::Number(number), _) => put!(out, " ({name} {number})"),
            (ModeValue::Pair(first, second), _) => put!(out, " ({name} {first} {second})"),
            (ModeValue::Size([x, y, z]), _) => put!(out, " ({name} {x} {y} {z})"),
            (ModeValue::Word(word), Shape::BareWord(_)) => put!(out, " {word}"),
            (ModeValue::Word(word), Shape::Strings) => put!(out, " ({name} {})", quote(word)),
            (ModeValue::Word(word), _) => put!(out, " ({name} {word})"),
        }
    }
    out.push_str(")\n");
}
