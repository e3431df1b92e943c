//! Reads what comes before the declarations: the version, stage, language and modes, each optional and in that order.

use glsl_dialect::{Api, Profile, Version};

use crate::modes::Shape;
use crate::text::sexpr::{Item, Items, Parsed};
use crate::text::{VERSION, spelling};
use crate::{Mode, ModeValue, Modes, Module, Stage};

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
    let is_spelled = |mode: &Mode| match mode.shape() {
        Shape::BareWord(words) => words.contains(&word),
        _ => mode.name() == word,
    };
    let mode = Mode::ALL.iter().copied().find(is_spelled).ok_or_else(|| item.unexpected("a mode"))?;
    let value = match mode.shape() {
        Shape::Switch => ModeValue::On,
        Shape::Single => ModeValue::Number(rest.number()?),
        Shape::Pairs => ModeValue::Pair(rest.number()?, rest.number()?),
        Shape::Triple => ModeValue::Size([rest.number()?, rest.number()?, rest.number()?]),
        Shape::BareWord(_) => ModeValue::Word(word.to_owned().into()),
        Shape::NamedWord(words) => {
            let known =
                rest.word(&format!("one of {}", words.join(", ")), |word| words.iter().find(|&&each| each == word))?;
            ModeValue::Word((*known).into())
        }
        Shape::Strings => ModeValue::Word(string(rest.expect("a string")?)?.into()),
    };
    modes.set(mode, value);
    rest.finish()
}
