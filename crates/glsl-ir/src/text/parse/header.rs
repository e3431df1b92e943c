//! Reads what comes before the declarations: the version, stage, language and modes, each optional and in that order.

use glsl_dialect::{Api, Profile, Version};

use crate::text::sexpr::{Item, Items, Parsed};
use crate::text::{VERSION, spelling};
use crate::{DepthLayout, Modes, Module, Primitive, Spacing, Stage, Winding};

pub(super) fn read(items: &mut Items<'_>, module: &mut Module) -> Parsed<()> {
    if let Some(clause) = items.clause("glsl-ir") {
        let is_known = |word: &str| word.parse().ok().filter(|version| (1..=VERSION).contains(version));
        clause.only("a version")?.word(&format!("a version of the IR text up to {VERSION}"), is_known)?;
    }
    if let Some(clause) = items.clause("stage") {
        module.stage = clause.only("a stage")?.word("a stage", Stage::from_name)?;
    }
    if let Some(clause) = items.clause("language") {
        language(clause, module)?;
    }
    items.clause("modes").into_iter().flatten().try_for_each(|item| mode(item, &mut module.modes))
}

pub(super) fn string(item: Item<'_>) -> Parsed<String> {
    spelling::unquote(item.text()).ok_or_else(|| item.unexpected("a string"))
}

fn language(mut items: Items<'_>, module: &mut Module) -> Parsed<()> {
    let number = items.word("a version", |word| word.parse().ok())?;
    let mut is_es = false;
    for item in items {
        match item.text() {
            "es" => is_es = true,
            "compatibility" => module.says_compatibility = true,
            "vulkan" => module.language.api = Api::Vulkan,
            _ => module.request_extension(&string(item)?),
        }
    }
    let profile = match number {
        _ if is_es => Profile::Es,
        ..140 => Profile::Compatibility,
        _ if module.says_compatibility => Profile::Compatibility,
        _ => Profile::Core,
    };
    module.language.version = Version { number, profile };
    Ok(())
}

fn mode(item: Item<'_>, modes: &mut Modes) -> Parsed<()> {
    let (word, mut rest) = item.as_option().ok_or_else(|| item.unexpected("a mode"))?;
    match word {
        "local_size" => modes.local_size = Some([rest.number()?, rest.number()?, rest.number()?]),
        "local_size_x_id" => modes.local_size_ids[0] = Some(rest.number()?),
        "local_size_y_id" => modes.local_size_ids[1] = Some(rest.number()?),
        "local_size_z_id" => modes.local_size_ids[2] = Some(rest.number()?),
        "input_primitive" => modes.input_primitive = Some(rest.word("a primitive", Primitive::from_name)?),
        "output_primitive" => modes.output_primitive = Some(rest.word("a primitive", Primitive::from_name)?),
        "output_vertices" => modes.output_vertices = Some(rest.number()?),
        "invocations" => modes.invocations = Some(rest.number()?),
        "point_mode" => modes.point_mode = true,
        "early_fragment_tests" => modes.early_fragment_tests = true,
        "origin_upper_left" => modes.origin_upper_left = true,
        "pixel_center_integer" => modes.pixel_center_integer = true,
        "blend_support" => modes.blend_support.push(string(rest.expect("a string")?)?),
        "xfb_stride" => modes.xfb_strides.push((rest.number()?, rest.number()?)),
        _ if let Some(spacing) = Spacing::from_name(word) => modes.spacing = Some(spacing),
        _ if let Some(winding) = Winding::from_name(word) => modes.winding = Some(winding),
        _ if let Some(depth) = DepthLayout::from_name(word) => modes.depth = Some(depth),
        _ => return Err(item.unexpected("a mode")),
    }
    rest.finish()
}
