//! Merges the shaders of a stage into the one that has `main`. Globals meet by name, and functions by signature.

use glsl_dialect::Profile;
use glsl_ir::{
    BuiltIn, Constant, Function, FunctionId, Id, Layout, Length, Mode, Module, Name, Qualifiers, SideTable, Span,
    StmtKind, Storage, StorageTraits, StructId, Type, VarId,
};
use hashbrown::HashMap;

use super::compare::{self, Comparison, Difference, INTERPOLATION, SAMPLING, Strictness, require};
use super::import::Import;
use super::shader::{Key, Part, Shader};
use super::{Errors, modes, sizes, subroutines, varyings};
use crate::Global;
use crate::unit::{recursive_function, refresh_types};

const STRICTNESS: Strictness = Strictness {
    struct_names: true,
    member_names: true,
    precision: false,
    qualifiers: INTERPOLATION
        .union(SAMPLING)
        .union(Qualifiers::MEMORY)
        .union(Qualifiers::PATCH)
        .union(Qualifiers::ROW_MAJOR),
    open_arrays: true,
};

/// One shader for each stage, in the order of the pipeline.
pub(super) fn by_stage(mut shaders: Vec<Shader>, errors: &mut Errors) -> Vec<Shader> {
    shaders.sort_by_key(|shader| (shader.stage().position(), shader.stage(), shader.module().entry.is_none()));
    let mut stages = Vec::<Shader>::new();
    for shader in shaders {
        match stages.last_mut().filter(|stage| stage.stage() == shader.stage()) {
            Some(stage) => absorb(stage, &shader, errors),
            None => stages.push(shader),
        }
    }
    stages
}

fn absorb(into: &mut Shader, from: &Shader, errors: &mut Errors) {
    let earlier_errors = errors.0.len();
    check_redeclarations(into, from, errors);
    check_constants(into, from, errors);
    modes::merge(into, from, errors);
    // Both are indices into their own module.
    let passes_functions = from.module().exprs.ids().any(|expr| from.module().as_function(expr).is_some());
    if passes_functions || !from.module().spirv.is_empty() {
        errors.in_shader(
            from,
            "`GL_EXT_spirv_intrinsics` and functions as arguments are supported only in the shader that has `main`",
        );
    }
    let (variables, structs) = counterparts(into, from, errors);
    if errors.0.len() > earlier_errors {
        return;
    }
    let import = Import::new(from.module(), &mut into.unit.module, &variables, &structs);
    for &global in &from.module().globals {
        if variables[global].is_none() {
            into.unit.module.globals.push(import.variables[global]);
        }
        merge_global(into, from, global, &import, errors);
    }
    for constant in &from.unit.constants {
        let name = into.unit.module.add_name(&from.module()[constant.name]);
        into.unit.constants.push(Global { name, value: import.exprs[constant.value], span: Span::default() });
    }
    refresh_types(&mut into.unit.module);
    merge_functions(into, from, &import, errors);
    merge_language(into, from);
    let module = into.module();
    if let Some(function) = recursive_function(module).map(|function| &module[function]) {
        errors.at(
            into,
            function.span,
            format!("function `{}` is recursive, by way of another shader", &module[function.name]),
        );
    }
}

/// A built-in that one shader redeclares must be redeclared alike in every shader of the stage that uses it.
fn check_redeclarations(into: &Shader, from: &Shader, errors: &mut Errors) {
    for storage in [Storage::Input, Storage::Output] {
        if !varyings::per_vertex(into, storage).agrees_with(&varyings::per_vertex(from, storage)) {
            errors.in_shader(from, "`gl_PerVertex` must be redeclared alike in all shaders of a stage that use it");
        }
    }
    let conventions = |shader: &Shader| {
        let (coordinate, _) = shader.built_in(Storage::Input, BuiltIn::FragCoord)?;
        let is_redeclared = shader.module()[coordinate].decorations.has(Qualifiers::REDECLARED);
        Some((
            is_redeclared,
            [Mode::OriginUpperLeft, Mode::PixelCenterInteger].map(|mode| shader.module().modes.has(mode)),
        ))
    };
    if conventions(into).zip(conventions(from)).is_some_and(|(one, other)| one != other) {
        errors.in_shader(from, "`gl_FragCoord` must be redeclared alike in all shaders that use it");
    }
    let has_layout = |shader: &Shader| shader.module().modes.has(Mode::Depth);
    let lacks_layout = |one: &Shader, other| !has_layout(one) && has_layout(other) && one.writes(BuiltIn::FragDepth);
    if lacks_layout(into, from) || lacks_layout(from, into) {
        errors.in_shader(from, "`gl_FragDepth` must be redeclared alike in all shaders that assign to it");
    }
}

fn check_constants(into: &Shader, from: &Shader, errors: &mut Errors) {
    let (target, source) = (into.module(), from.module());
    let known: HashMap<&str, &Global> =
        into.unit.constants.iter().map(|constant| (&target[constant.name], constant)).collect();
    for constant in &from.unit.constants {
        let name = &source[constant.name];
        let Some(other) = known.get(name) else { continue };
        let [one, other] = [source.as_constant(constant.value), target.as_constant(other.value)];
        let same = |(one, other): (&Constant, &Constant)| {
            one.bits == other.bits && Comparison::new(source, target, STRICTNESS).types(one.ty, other.ty).is_ok()
        };
        if !one.zip(other).is_none_or(same) {
            errors.at(
                from,
                constant.span,
                format!("constant `{name}` has another value in another shader of this stage"),
            );
        }
    }
}

type Counterparts = (SideTable<VarId, Option<VarId>>, SideTable<StructId, Option<StructId>>);

/// The globals and structs of `from` that `into` has too.
fn counterparts(into: &Shader, from: &Shader, errors: &mut Errors) -> Counterparts {
    let (target, source) = (into.module(), from.module());
    let mut comparison = Comparison::new(source, target, STRICTNESS);
    let mut by_name = HashMap::<&str, Vec<StructId>>::new();
    for id in
        target.types.struct_ids().filter(|&id| !target.types[id].is_block || target.types[id].reference_align.is_some())
    {
        by_name.entry(&target[target.types[id].name]).or_default().push(id);
    }
    let twin = |id: StructId| {
        let mut namesakes = by_name.get(&source[source.types[id].name])?.iter().copied();
        namesakes.find(|&other| comparison.types(Type::structure(id), Type::structure(other)).is_ok())
    };
    let mut structs: SideTable<StructId, _> = source.types.struct_ids().map(twin).collect();

    let mut variables = source.variables.side_table(None);
    let known: HashMap<Key, VarId> = target.globals.iter().map(|&global| (into.key(global), global)).collect();
    for &global in source.globals.iter().filter(|&&global| !from.name(global).is_empty()) {
        let Some(&other) = known.get(&from.key(global)) else { continue };
        variables[global] = Some(other);
        let [own, shared] =
            [(source, global), (target, other)].map(|(module, id)| module.types.without_arrays(module[id].ty));
        if let Some(id) = own.as_struct() {
            structs[id] = shared.as_struct();
        }
        if let Err(difference) = compare_globals(&mut comparison, (from, global), (into, other)) {
            errors.about(
                from,
                global,
                format!("differs from its declaration in another shader of this stage in {difference}"),
            );
        }
    }
    (variables, structs)
}

fn compare_globals(
    comparison: &mut Comparison,
    (from, global): (&Shader, VarId),
    (into, other): (&Shader, VarId),
) -> Result<(), Difference> {
    let (one, two) = (&from.module()[global], &into.module()[other]);
    require(one.storage == two.storage, "its storage qualifier")?;
    comparison.types(one.ty, two.ty)?;
    comparison.offsets([one.ty, two.ty], one.storage)?;
    let is_resource = one.storage.has(StorageTraits::BOUND);
    let (name, other_name) = (&from.module()[one.name], &into.module()[two.name]);
    require(name == other_name || is_resource && name.is_empty() == other_name.is_empty(), "its instance name")?;
    if one.decorations.built_in.is_none() {
        compare::qualifiers(&one.decorations, &two.decorations, STRICTNESS.qualifiers | Qualifiers::INVARIANT)?;
    }
    super::uniforms::compare_layouts(&one.decorations, &two.decorations)?;
    let component = |variable: &glsl_ir::Variable| variable.decorations.get(Layout::Component).unwrap_or(0);
    let both_placed = from.location(global).is_some() && into.location(other).is_some();
    require(!both_placed || component(one) == component(two), "its `component`")?;
    let both_initialized = from.unit.usage(global).is_initialized && into.unit.usage(other).is_initialized;
    let [first, second] = [(from, one), (into, two)].map(|(shader, variable)| {
        variable.initializer.and_then(|value| shader.module().as_constant(value)).map(|it| &it.bits)
    });
    require(
        !both_initialized || first.is_some() && first == second,
        "its initializer, unless both are the same constant",
    )
}

/// Adds what `from` says of a global to what `into` says.
fn merge_global(into: &mut Shader, from: &Shader, global: VarId, import: &Import, errors: &mut Errors) {
    let (source, merged) = (&from.module()[global], import.variables[global]);
    let variable = &mut into.unit.module.variables[merged];
    variable.initializer = variable.initializer.or(source.initializer.map(|value| import.exprs[value]));
    variable.decorations.qualifiers |= source.decorations.qualifiers;
    variable.decorations.flags |= source.decorations.flags - glsl_ir::Flags::PRECISION;
    source.decorations.layout().iter().for_each(|&(qualifier, value)| variable.decorations.set(qualifier, value));

    let mut declared_lengths = Vec::new();
    for part in from.parts(global) {
        let (given, merged_part): (_, Part) = (from.usage(part), (merged, part.1));
        let usage = into.usage_mut(merged_part);
        usage.is_used |= given.is_used;
        usage.is_written |= given.is_written;
        usage.is_initialized |= given.is_initialized;
        usage.is_indexed_dynamically |= given.is_indexed_dynamically;
        usage.least_length = usage.least_length.max(given.least_length);
        let needed = usage.least_length;
        let own = sizes::length(into, merged_part);
        let ((Some(Length::Fixed(length)), _) | (_, Some(Length::Fixed(length)))) = (own, sizes::length(from, part))
        else {
            continue;
        };
        if needed > length {
            errors.about(
                from,
                global,
                format!("has {length} elements in one shader, but index {} in another", needed - 1),
            );
        } else if own == Some(Length::Unsized) {
            declared_lengths.push((part.1, length));
        }
    }
    sizes::resize(&mut into.unit.module, merged, &declared_lengths);
}

fn signature(module: &Module, parameters: &[VarId]) -> Vec<Type> {
    parameters.iter().map(|&parameter| module[parameter].ty).collect()
}

fn merge_functions(into: &mut Shader, from: &Shader, import: &Import, errors: &mut Errors) {
    let (source, target) = (from.module(), &mut into.unit.module);
    let first_new = target.functions.len();
    // A function without a name runs the global initializers of its own shader.
    let declared = target.functions.iter().filter(|(_, function)| !function.name.is_empty());
    let known: HashMap<(String, Vec<Type>), FunctionId> = declared
        .map(|(id, function)| ((target[function.name].to_owned(), signature(target, &function.parameters)), id))
        .collect();
    let counterpart = |(_, function): (FunctionId, &Function)| {
        let parameters: Vec<VarId> = function.parameters.iter().map(|&parameter| import.variables[parameter]).collect();
        let shared = known.get(&(source[function.name].to_owned(), signature(target, &parameters)));
        let blank = Function { is_defined: false, ..Function::new(Name::default(), Type::VOID) };
        shared.copied().unwrap_or_else(|| target.functions.add(blank))
    };

    let functions: Vec<FunctionId> = source.functions.iter().map(counterpart).collect();

    for (id, &merged) in source.functions.ids().zip(&functions) {
        let copy = import.function(target, id, &functions);
        let is_new = merged.index() >= first_new;
        match conflict(target, &copy, &target[merged]).filter(|_| !is_new) {
            Some(complaint) => {
                errors.at(from, source[id].span, format!("function `{}` {complaint}", &source[source[id].name]))
            }
            None if is_new || copy.is_defined => target.functions[merged] = copy,
            None => {}
        }
    }
    subroutines::merge(&mut into.unit.subroutines, &from.unit.subroutines, import, &functions);
    if let (Some(main), Some(startup)) = (target.entry, from.unit.startup) {
        let call = StmtKind::Call { function: functions[startup.index()], arguments: Default::default(), result: None };
        target.functions[main].body.insert(0, call.at(Span::default()));
    }
}

/// Why two functions of one signature cannot be the same.
fn conflict(module: &Module, one: &Function, other: &Function) -> Option<&'static str> {
    let direction = |&parameter: &VarId| module[parameter].storage;
    if one.is_defined && other.is_defined {
        Some("is also defined in another shader of this stage")
    } else if one.result != other.result {
        Some("has another return type in another shader of this stage")
    } else if !one.parameters.iter().map(direction).eq(other.parameters.iter().map(direction)) {
        Some("has other parameter qualifiers in another shader of this stage")
    } else {
        None
    }
}

/// The merged shader is written in the highest version, with every extension.
fn merge_language(into: &mut Shader, from: &Shader) {
    let (language, given) = (&mut into.unit.language, from.unit.language);
    language.version.number = language.version.number.max(given.version.number);
    language.extensions = language.extensions.union(given.extensions);
    if given.version.profile == Profile::Compatibility {
        language.version.profile = Profile::Compatibility;
    }

    into.unit.invariant_all |= from.unit.invariant_all;

    into.unit.module.language.version = language.version;
    from.module().requested_extensions().for_each(|name| into.unit.module.request_extension(name));
}
