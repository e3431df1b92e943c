//! The layout qualifiers of a whole stage: any of its shaders may declare one, and all that do must agree.

use super::Errors;
use super::shader::Shader;

/// Adds the qualifiers of `from` to those of `into`.
pub(super) fn merge(into: &mut Shader, from: &Shader, errors: &mut Errors) {
    for (mode, value) in from.module().modes.iter() {
        if !into.unit.module.modes.declare(mode, value.clone()) {
            let (stage, what) = (from.stage_name(), mode.noun());
            errors.in_shader(from, format!("another {stage} shader declares a different {what}"));
        }
    }
}

/// Checks that a stage has the qualifiers that it cannot do without.
pub(super) fn check_complete(shader: &Shader, errors: &mut Errors) {
    for (_, what) in shader.module().missing_modes() {
        errors.in_shader(shader, format!("a {} shader must declare {what}", shader.stage_name()));
    }
}
