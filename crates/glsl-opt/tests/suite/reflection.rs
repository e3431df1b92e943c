//! What reflection refuses.

use glsl_ir::text;
use glsl_lower::reflect::{Reflection, StageReflection};
use glsl_opt::{Compiler, ErrorKind, Options, Source, Target};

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

#[test]
fn only_what_has_spirv_for_vulkan_says_what_a_device_needs() {
    let subgroups = "#extension GL_KHR_shader_subgroup_basic : require\nvoid main() { subgroupBarrier(); }";
    let cases = [
        (Target::Vulkan1_1, subgroups, None),
        (Target::Vulkan1_0, subgroups, Some(ErrorKind::Unsupported)),
        (Target::OpenGl, "void main() {}", Some(ErrorKind::Request)),
        (Target::Detect, "void main() {}", Some(ErrorKind::Request)),
        (Target::Detect, "layout(push_constant) uniform B { int i; }; void main() {}", None),
    ];
    for (target, text, refusal) in cases {
        let mut options = Options::default();
        options.target = target;
        let text = format!("#version 450\n{text}\nlayout(local_size_x = 1) in;");
        let shader = Compiler::new(options).compile(&Source::new("a.comp", &text)).unwrap();
        let needs = shader.device_requirements();
        assert_eq!(needs.as_ref().err().map(|error| error.kind()), refusal, "{target:?}");
        assert_eq!(shader.reflect().unwrap().stages["comp"].device, needs.ok());
    }
}
