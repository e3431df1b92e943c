//! The rules that hold for all the shaders of a stage together.

use glsl_ir::{
    Block, BuiltIn, Constant, Decorations, Intrinsic, Length, Mode, Module, Primitive, Qualifiers, Stage, Stmt,
    StmtKind, Storage, VarId, visit_statements,
};
use glsl_syntax::Code;

use super::shader::Shader;
use super::{Errors, sizes};
use crate::{Limit, Limits};

/// There is a `main`, and all that it calls has a body.
pub(super) fn check_functions(shader: &mut Shader, errors: &mut Errors) {
    let module = shader.module();
    if module.entry.is_none_or(|main| !module[main].is_defined) {
        let message = format!("the {} shader has no `main` function", shader.stage_name());
        return errors.with_code(Code::MissingMain, |errors| errors.in_shader(shader, message));
    }
    if module.functions.iter().all(|(_, function)| function.is_defined) {
        return;
    }
    if !shader.is_vulkan() {
        drop_untaken_branches(&mut shader.unit.module);
    }
    let module = shader.module();
    let mut is_reported = module.functions.side_table(false);
    for caller in module.callees_first() {
        visit_statements(&module[caller].body, &mut |&Stmt { ref kind, span }| {
            module.visit_callees(kind, |callee| {
                if !module[callee].is_defined && !std::mem::replace(&mut is_reported[callee], true) {
                    errors.at(
                        shader,
                        span,
                        format!("function `{}` is called but never defined", &module[module[callee].name]),
                    );
                }
            });
        });
    }
}

/// OpenGL's drivers fold constant conditions before they link, so a call in a branch that is never taken needs no body.
fn drop_untaken_branches(module: &mut Module) {
    fn prune(block: &mut Block, module: &Module) {
        for statement in block {
            if let StmtKind::If { condition, then, otherwise, .. } = &mut statement.kind
                && let Some(known) = module.as_constant(*condition)
            {
                if known.component(0).is_true() { otherwise.clear() } else { then.clear() }
            }
            statement.kind.blocks_mut().for_each(|inner| prune(inner, module));
        }
    }
    for function in module.functions.ids() {
        let mut body = std::mem::take(&mut module.functions[function].body);
        prune(&mut body, module);
        module.functions[function].body = body;
    }
}

fn has_built_in_output(shader: &Shader) -> bool {
    shader.find_part(Storage::Output, |decorations| decorations.built_in.is_some()).is_some()
}

/// Makes the outputs that are never written private, since they would share a location with `gl_FragColor` or `gl_FragData`.
pub(super) fn drop_idle_colors(shader: &mut Shader) {
    let writes_color = || shader.writes(BuiltIn::FragColor) || shader.writes(BuiltIn::FragData);
    if shader.stage() != Stage::Fragment || !has_built_in_output(shader) || !writes_color() {
        return;
    }
    let is_idle = |&output: &VarId| {
        !shader.unit.usage(output).is_written && !shader.module()[output].decorations.has(Qualifiers::FRAMEBUFFER_FETCH)
    };
    for output in Vec::from_iter(shader.own_globals(Storage::Output).filter(is_idle)) {
        let variable = &mut shader.unit.module.variables[output];
        let flags = std::mem::take(&mut variable.decorations).flags;
        (variable.storage, variable.decorations.flags) = (Storage::Private, flags);
    }
}

/// The pairs of built-in outputs of which a stage may write only one.
const EXCLUSIVE: [(BuiltIn, BuiltIn); 6] = [
    (BuiltIn::FragColor, BuiltIn::FragData),
    (BuiltIn::FragColor, BuiltIn::SecondaryFragData),
    (BuiltIn::SecondaryFragColor, BuiltIn::FragData),
    (BuiltIn::SecondaryFragColor, BuiltIn::SecondaryFragData),
    (BuiltIn::ClipVertex, BuiltIn::ClipDistance),
    (BuiltIn::ClipVertex, BuiltIn::CullDistance),
];

/// The stage writes no two outputs that exclude each other, and no more than there is room for.
pub(super) fn check_outputs(shader: &Shader, limits: &Limits, errors: &mut Errors) {
    // Most shaders have no built-in output but their position, which excludes nothing.
    let is_other = |decorations: &Decorations| decorations.built_in.is_some_and(|it| it != BuiltIn::Position);
    if shader.find_part(Storage::Output, is_other).is_some() {
        check_built_in_outputs(shader, limits, errors);
    }
    if shader.stage() == Stage::Geometry
        && shader.module().modes.primitive(Mode::OutputPrimitive) != Some(Primitive::Points)
    {
        check_single_stream(shader, errors);
    }
}

#[inline(never)]
fn check_built_in_outputs(shader: &Shader, limits: &Limits, errors: &mut Errors) {
    let mut written = smallvec::SmallVec::<[_; 8]>::new();
    shader.globals(Storage::Output).flat_map(|global| shader.parts(global)).for_each(|part| {
        if let Some(built_in) = shader.declaration(part).1.built_in.filter(|_| shader.usage(part).is_written) {
            written.push((built_in, part));
        }
    });
    let find = |built_in| written.iter().find(|(each, _)| *each == built_in).map(|&(_, part)| part);
    for (one, other) in EXCLUSIVE.into_iter().filter(|&(one, other)| find(one).and(find(other)).is_some()) {
        errors.in_shader(shader, format!("a shader cannot write both `{}` and `{}`", one.name(), other.name()));
    }
    if find(BuiltIn::FragColor).or(find(BuiltIn::FragData)).is_some()
        && let Some(output) = shader.own_globals(Storage::Output).find(|&output| shader.unit.usage(output).is_written)
    {
        errors.about(shader, output, "cannot be written beside `gl_FragColor` or `gl_FragData`");
    }
    let distances = [BuiltIn::ClipDistance, BuiltIn::CullDistance].map(|built_in| {
        if let Some(Length::Fixed(count)) = find(built_in).and_then(|part| sizes::length(shader, part)) {
            count
        } else {
            0
        }
    });
    let most = limits.count(Limit::MaxCombinedClipAndCullDistances);
    if distances[0].saturating_add(distances[1]) > most {
        errors.in_shader(
            shader,
            format!("`gl_ClipDistance` and `gl_CullDistance` have more than {most} elements together"),
        );
    }
}

#[cold]
fn check_single_stream(shader: &Shader, errors: &mut Errors) {
    let module = shader.module();
    for function in module.callees_first() {
        visit_statements(&module[function].body, &mut |statement| {
            if let StmtKind::Intrinsic { intrinsic, arguments, .. } = statement.kind
                && matches!(intrinsic, Intrinsic::EmitStreamVertex | Intrinsic::EndStreamPrimitive)
                && module.as_constant(module[arguments][0]).and_then(Constant::as_index) != Some(0)
            {
                errors.at(
                    shader,
                    statement.span,
                    "only a shader whose output is `points` can use streams other than 0",
                );
            }
        });
    }
}
