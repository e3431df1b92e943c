//! What reflection refuses.

use glsl_ir::text;
use glsl_lower::reflect::{Reflection, StageReflection};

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
