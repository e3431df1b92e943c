//! Reflection, and the translation from OpenGL to Vulkan.
//!
//! A file is one program, whose shaders each start with `// shader: ENDING`.

use std::fmt::Write;

use file_tests::{Case, Suite};
use glsl_ir::text;
use glsl_ir::validate::validate;
use glsl_lower::reflect::{Reflection, StageReflection};
use glsl_opt::{Compiler, Error, FromOpenGl, LinkOptions, Options, Program, Source, Target};
use serde_json::Value;

fn link(case: &Case, from_opengl: Option<FromOpenGl>) -> Result<Program, Error> {
    let mut options = Options::default();
    (options.target, options.from_opengl) = (Target::Detect, from_opengl);
    let compiler = Compiler::new(options);
    let objects = case.text.split("// shader: ").skip(1).map(|shader| {
        let (ending, text) = shader.split_once('\n').unwrap();
        compiler.check(&Source::new(&format!("{}.{ending}", case.name), text)).unwrap_or_else(|error| panic!("{error}"))
    });
    let mut link_options = LinkOptions::default();
    link_options.separable = case.text.matches("// shader: ").count() == 1;
    compiler.link(objects, &link_options)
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

fn translation_options(case: &Case) -> FromOpenGl {
    let mut options = match case.setting("fix-ups") {
        Some("window") => FromOpenGl::WINDOW,
        Some("texture") => FromOpenGl::TEXTURE,
        _ => FromOpenGl::NO_FIX_UPS,
    };
    options.base_instance = case.setting("base instance").is_some();
    options.color_attachments = case.setting("attachments").map_or(1, |count| count.parse().unwrap());
    options
}

fn reflection(case: &Case) -> Result<String, String> {
    let reflect = if case.setting("registers").is_some() { StageReflection::of_tgsi } else { StageReflection::of };
    let mut stages = Vec::new();
    for shader in link(case, None).unwrap().shaders() {
        let module = &shader.ir().internal;
        stages.push((module.stage, reflect(module).map_err(|error| error.message)?));
    }
    Ok(listing(stages))
}

/// These files stand for what users have stored, and must never be edited.
fn stored_json_is_read_whole(case: &Case) {
    let again = Reflection::from_json(&case.text).unwrap().to_json();
    assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), serde_json::from_str::<Value>(&case.text).unwrap());
}

/// Shows the IR, or with `// show: reflection` that.
fn translation(case: &Case) -> Result<String, String> {
    let program = link(case, Some(translation_options(case)))
        .map_err(|error| format!("error: {}", error.diagnostics()[0].message))?;
    let modules = || program.shaders().iter().map(|shader| &shader.ir().internal);
    modules().for_each(|module| assert_eq!(validate(module), Ok(()), "{}", text::print(module)));
    if case.setting("show").is_none() {
        return Ok(modules().map(text::print_short).collect::<Vec<_>>().join("\n"));
    }
    let mut reflection = program.reflect().unwrap();
    Ok(listing(modules().map(|module| {
        let mut stage = reflection.stages.remove(module.stage.name()).unwrap();
        stage.device = None;
        (module.stage, stage)
    })))
}

pub fn register(suite: &mut Suite) {
    suite.outputs("reflection/listed", reflection);
    suite.each("reflection/stored", stored_json_is_read_whole);
    suite.outputs("reflection/from-opengl", translation);
}
