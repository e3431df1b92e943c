//! Reflection, and the translation from OpenGL to Vulkan.
//!
//! A file is one program, whose shaders each start with `// shader: ENDING`.

use std::fmt::Write;

use glsl_ir::validate::validate;
use glsl_ir::{Module, text};
use glsl_lower::from_opengl::{self, translate};
use glsl_lower::reflect::{Reflection, StageReflection};
use glsl_opt::{Compiler, LinkOptions, Options, Source, Target};
use serde_json::Value;

use crate::golden::{Case, cases, check_outputs};

fn link(case: &Case) -> Vec<Module> {
    let mut options = Options::default();
    options.target = Target::Detect;
    let compiler = Compiler::new(options);
    let objects = case.text.split("// shader: ").skip(1).map(|shader| {
        let (ending, text) = shader.split_once('\n').unwrap();
        compiler.check(&Source::new(&format!("{}.{ending}", case.name), text)).unwrap_or_else(|error| panic!("{error}"))
    });
    let mut link_options = LinkOptions::default();
    link_options.separable = case.text.matches("// shader: ").count() == 1;
    let program = compiler.link(objects, &link_options).unwrap_or_else(|error| panic!("{error}"));
    program.into_shaders().into_iter().map(|shader| shader.into_ir().internal).collect()
}

/// The JSON with a line for each entry, after checking that it reads back.
fn listing(stages: impl IntoIterator<Item = (glsl_ir::Stage, StageReflection)>) -> String {
    fn list(out: &mut String, heading: &str, value: &Value) {
        let Some(fields) = value.as_object() else { return writeln!(out, "{heading} {value}").unwrap() };
        let is_list = |value: &Value| value.as_array().is_some_and(|items| items.iter().all(Value::is_object));
        let plain = fields.iter().filter(|(key, value)| !is_list(value) && *key != "name");
        let plain: String = plain.map(|(key, value)| format!(" {key}={value}")).collect();
        let name = fields.get("name").map_or(String::new(), |name| format!(" {name}"));
        writeln!(out, "{heading}{name}{plain}").unwrap();
        let indent = &heading[..heading.len() - heading.trim_start().len()];
        for (key, items) in fields.iter().filter(|(_, value)| is_list(value)) {
            items.as_array().unwrap().iter().for_each(|item| list(out, &format!("{indent}  {key}:"), item));
        }
    }
    let reflection = Reflection::new(stages);
    assert_eq!(Reflection::from_json(&reflection.to_json()).as_ref(), Ok(&reflection));
    let (json, mut out) = (serde_json::from_str::<Value>(&reflection.to_json()).unwrap(), String::new());
    json["stages"].as_object().unwrap().iter().for_each(|(name, stage)| list(&mut out, name, stage));
    out
}

#[test]
fn programs_are_listed_as_their_files_say() {
    let reflect = |case: &Case| {
        let reflect = if case.setting("registers").is_some() { StageReflection::of_tgsi } else { StageReflection::of };
        listing(link(case).iter().map(|module| (module.stage, reflect(module).unwrap())))
    };
    check_outputs("reflection/listed", reflect);
}

/// These stand for what users have stored, and must never be edited.
#[test]
fn stored_json_is_read_whole() {
    for case in cases("reflection/stored") {
        let again = Reflection::from_json(&case.text).unwrap().to_json();
        assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), serde_json::from_str::<Value>(&case.text).unwrap());
    }
}

#[test]
fn json_of_a_later_version_is_refused() {
    let error = Reflection::from_json(r#"{"version": 2, "programs": []}"#).unwrap_err();
    assert_eq!(error.to_string(), "the reflection has version 2, not one up to 1");
}

#[test]
fn too_many_parts_are_refused() {
    let module = text::parse("(struct S (int a)) (uniform (array (array S 65536) 65536) all)").unwrap();
    assert_eq!(StageReflection::of(&module).unwrap_err().message, "this has too many parts to list in a reflection");
}

fn translation_options(case: &Case) -> from_opengl::Options {
    let mut options = match case.setting("fix-ups") {
        Some("window") => from_opengl::Options::WINDOW,
        Some("texture") => from_opengl::Options::TEXTURE,
        _ => from_opengl::Options::NO_FIX_UPS,
    };
    options.base_instance = case.setting("base instance").is_some();
    options.color_attachments = case.setting("attachments").map_or(1, |count| count.parse().unwrap());
    options
}

/// Shows the IR, or with `// show: reflection` that.
#[test]
fn opengl_programs_are_translated_as_their_files_say() {
    check_outputs("reflection/from-opengl", |case| {
        let mut modules = link(case);
        let initializers = match translate(&mut modules.iter_mut().collect::<Vec<_>>(), &translation_options(case)) {
            Ok(initializers) => initializers,
            Err((stage, error)) => return format!("error in stage {stage}: {error}\n"),
        };
        modules.iter().for_each(|module| assert_eq!(validate(module), Ok(()), "{}", text::print(module)));
        if case.setting("show").is_none() {
            return modules.iter().map(text::print_short).collect::<Vec<_>>().join("\n");
        }
        listing(modules.iter().map(|module| {
            let mut stage = StageReflection::of(module).unwrap();
            stage.restore(&initializers);
            (module.stage, stage)
        }))
    });
}
