//! Numbers the subroutines and subroutine uniforms of a stage, and writes the dispatcher of each subroutine type.

use glsl_ir::edit::{Builder, Temporaries};
use glsl_ir::locations::Numbering;
use glsl_ir::subroutine::{self, selected};
use glsl_ir::{Block, Case, ExprId, FunctionId, Id, Module, Span, StmtKind, Storage, Type, VarId};
use glsl_syntax::Code;
use hashbrown::{HashMap, HashSet};

use super::Errors;
use super::import::Import;
use super::shader::Shader;
use crate::unit::{DISPATCHER_PREFIX, Subroutine, SubroutineUniform, Subroutines, recursive_function};
use crate::{Limit, Limits};

/// Adds what another shader of the stage declares. Its functions have become `functions`.
pub(super) fn merge(into: &mut Subroutines, from: &Subroutines, import: &Import, functions: &[FunctionId]) {
    let merged = |id: &FunctionId| functions[id.index()];
    into.dispatchers.extend(from.dispatchers.iter().map(merged));
    into.functions.extend(from.functions.iter().map(|each| Subroutine {
        function: merged(&each.function),
        index: each.index,
        dispatchers: each.dispatchers.iter().map(merged).collect(),
    }));
    into.uniforms.extend(from.uniforms.iter().map(|each| SubroutineUniform {
        selector: import.variables[each.selector],
        location: each.location,
        dispatcher: merged(&each.dispatcher),
    }));
}

/// Fills in the module's tables of subroutines, and its dispatchers.
pub(super) fn link(shader: &mut Shader, limits: &Limits, errors: &mut Errors) {
    let Subroutines { dispatchers, functions, uniforms } = std::mem::take(&mut shader.unit.subroutines);
    if dispatchers.is_empty() {
        return;
    }
    let earlier_errors = errors.0.len();
    check_names(shader, &dispatchers, &functions, errors);
    let uniforms = each_once(shader, uniforms, errors);
    if errors.0.len() > earlier_errors || !is_within_limits(shader, &functions, &uniforms, limits, errors) {
        return;
    }
    let numbered = number_functions(shader, &functions, errors);
    let mut choices = HashMap::<FunctionId, Vec<(u32, FunctionId)>>::new();
    for (function, entry) in functions.iter().zip(&numbered) {
        function
            .dispatchers
            .iter()
            .for_each(|&it| choices.entry(it).or_default().push((entry.index, function.function)));
    }
    for uniform in uniforms.iter().filter(|uniform| !choices.contains_key(&uniform.dispatcher)) {
        complain(shader, uniform, "has no subroutine of its type to choose", errors);
    }
    let uniforms = number_uniforms(shader, &uniforms, limits, errors);
    let module = &mut shader.unit.module;
    module.subroutines = subroutine::Subroutines { functions: numbered, uniforms };
    for dispatcher in dispatchers {
        choices.remove(&dispatcher).into_iter().for_each(|choices| define_dispatcher(module, dispatcher, &choices));
    }
    check_recursion(shader, errors);
}

/// The name of a function in the source. For a dispatcher it is that of its subroutine type.
fn source_name(module: &Module, function: FunctionId) -> &str {
    let name = &module[module[function].name];
    name.strip_prefix(DISPATCHER_PREFIX).unwrap_or(name)
}

fn uniform_name<'m>(module: &'m Module, uniform: &SubroutineUniform) -> &'m str {
    selected(&module[module[uniform.selector].name]).expect("the checker has named it so").1
}

fn complain(shader: &Shader, uniform: &SubroutineUniform, complaint: &str, errors: &mut Errors) {
    let (name, span) = (uniform_name(shader.module(), uniform), shader.module()[uniform.selector].span);
    errors.at(shader, span, format!("subroutine uniform `{name}` {complaint}"));
}

/// The API knows subroutines by name alone, so neither they nor their types have overloads.
fn check_names(shader: &Shader, dispatchers: &[FunctionId], functions: &[Subroutine], errors: &mut Errors) {
    let module = shader.module();
    let mut types = HashMap::new();
    for &dispatcher in dispatchers {
        let name = source_name(module, dispatcher);
        if *types.entry(name).or_insert(dispatcher) != dispatcher {
            errors.in_shader(
                shader,
                format!("subroutine type `{name}` has other parameters in another shader of this stage"),
            );
        }
    }
    let subroutines: HashMap<_, _> =
        functions.iter().map(|it| (source_name(module, it.function), it.function)).collect();
    for (id, function) in module.functions.iter().filter(|(_, function)| function.is_defined) {
        let name = &module[function.name];
        if subroutines.get(name).is_some_and(|&subroutine| subroutine != id) {
            errors.at(shader, function.span, format!("function `{name}` overloads a subroutine"));
        }
    }
}

/// Joins the declarations that several shaders have of one subroutine uniform.
fn each_once(shader: &Shader, declared: Vec<SubroutineUniform>, errors: &mut Errors) -> Vec<SubroutineUniform> {
    let (mut uniforms, mut positions) = (Vec::<SubroutineUniform>::new(), HashMap::<VarId, usize>::new());
    for uniform in declared {
        let position = *positions.entry(uniform.selector).or_insert(uniforms.len());
        let Some(earlier) = uniforms.get_mut(position) else {
            uniforms.push(uniform);
            continue;
        };
        if earlier.dispatcher != uniform.dispatcher {
            complain(shader, &uniform, "has another type in another shader of this stage", errors);
        } else if earlier.location.zip(uniform.location).is_some_and(|(one, other)| one != other) {
            complain(shader, &uniform, "has another `location` in another shader of this stage", errors);
        }
        earlier.location = earlier.location.or(uniform.location);
    }
    let module = shader.module();
    let globals: HashSet<&str> = module.globals.iter().map(|&id| &module[module[id].name]).collect();
    for uniform in uniforms.iter().filter(|uniform| globals.contains(uniform_name(module, uniform))) {
        complain(shader, uniform, "is another kind of variable in another shader of this stage", errors);
    }
    uniforms
}

fn locations_of(module: &Module, uniform: &SubroutineUniform) -> u32 {
    module.types.components(module[uniform.selector].ty)
}

fn is_within_limits(
    shader: &Shader,
    functions: &[Subroutine],
    uniforms: &[SubroutineUniform],
    limits: &Limits,
    errors: &mut Errors,
) -> bool {
    let locations = uniforms.iter().map(|uniform| u64::from(locations_of(shader.module(), uniform))).sum();
    let counts = [
        (functions.len() as u64, Limit::MaxSubroutines, "subroutines"),
        (locations, Limit::MaxSubroutineUniformLocations, "locations of subroutine uniforms"),
    ];
    let excess = counts.into_iter().find(|&(count, limit, _)| count > limits.count(limit).into());
    if let Some((count, limit, what)) = excess {
        let message =
            format!("the {} shader has {count} {what}, and the most is {}", shader.stage_name(), limits.count(limit));
        errors.with_code(Code::Limit, |errors| errors.in_shader(shader, message));
    }
    excess.is_none()
}

/// Those without an `index` get the lowest that are free, in the order of their definitions.
fn number_functions(shader: &Shader, functions: &[Subroutine], errors: &mut Errors) -> Vec<subroutine::Subroutine> {
    let (module, mut indices) = (shader.module(), Numbering::default());
    for &Subroutine { function, index, .. } in functions {
        if let Some(index) = index.filter(|&index| !indices.reserve(index, 1)) {
            let message =
                format!("subroutine `{}` has the `index` {index}, as another has", source_name(module, function));
            errors.at(shader, module[function].span, message);
        }
    }
    let entry = |function: &Subroutine| subroutine::Subroutine {
        name: source_name(module, function.function).to_owned(),
        index: function.index.unwrap_or_else(|| indices.allocate(1)),
        is_assigned: function.index.is_none(),
        types: function.dispatchers.iter().map(|&dispatcher| source_name(module, dispatcher).to_owned()).collect(),
    };
    functions.iter().map(entry).collect()
}

fn number_uniforms(
    shader: &Shader,
    uniforms: &[SubroutineUniform],
    limits: &Limits,
    errors: &mut Errors,
) -> Vec<subroutine::SubroutineUniform> {
    let (module, mut locations) = (shader.module(), Numbering::default());
    for uniform in uniforms {
        if uniform.location.is_some_and(|first| !locations.reserve(first, locations_of(module, uniform))) {
            complain(shader, uniform, "overlaps another in its locations", errors);
        }
    }
    let entry = |uniform: &SubroutineUniform| {
        let count = locations_of(module, uniform);
        let location = uniform.location.unwrap_or_else(|| locations.allocate(count));
        if location.saturating_add(count) > limits.count(Limit::MaxSubroutineUniformLocations) {
            let complaint = "finds no room between the locations that the source gives";
            errors.with_code(Code::Limit, |errors| complain(shader, uniform, complaint, errors));
        }
        subroutine::SubroutineUniform {
            name: uniform_name(module, uniform).to_owned(),
            subroutine_type: source_name(module, uniform.dispatcher).to_owned(),
            ty: module[uniform.selector].ty,
            location,
            is_assigned: uniform.location.is_none(),
            is_called: shader.is_used(uniform.selector),
        }
    };
    uniforms.iter().map(entry).collect()
}

/// Writes a `switch` over `choices`, each an index and its function. An index that is none of them calls the first.
fn define_dispatcher(module: &mut Module, dispatcher: FunctionId, choices: &[(u32, FunctionId)]) {
    let (parameters, ty) = (module[dispatcher].parameters.clone(), module[dispatcher].result);
    let builder = &mut Builder::new(module, dispatcher);
    let result = (ty != Type::VOID).then(|| builder.add_temporary(ty, Default::default()));
    let mut epilogue = Block::new();
    let arguments: Vec<_> =
        parameters[1..].iter().map(|&parameter| pass_on(builder, parameter, &mut epilogue)).collect();
    let mut body = std::mem::take(&mut builder.prelude);
    let arguments = module.add_list(&arguments);
    let case = |(position, &(index, function)): (usize, &(u32, FunctionId))| {
        let body = [StmtKind::Call { function, arguments, result }, StmtKind::Break].map(|it| it.at(Span::default()));
        Case { labels: [index.into()][..].into(), is_default: position == 0, body: body.into() }
    };
    let (selector, cases) = (module.variable(parameters[0]), choices.iter().enumerate().map(case).collect());
    body.push(StmtKind::Switch { selector, cases, hint: None }.at(Span::default()));
    body.append(&mut epilogue);
    body.extend(result.map(|result| StmtKind::Return(Some(module.variable(result))).at(Span::default())));
    let function = &mut module.functions[dispatcher];
    (function.body, function.is_defined) = (body, true);
}

/// The argument that hands a parameter on. What a callee writes must be a local, which `epilogue` copies back.
fn pass_on(builder: &mut Builder, parameter: VarId, epilogue: &mut Block) -> ExprId {
    let (value, storage) = (builder.module.variable(parameter), builder.module[parameter].storage);
    if storage == Storage::InParameter {
        return value;
    }
    let (ty, flags) = (builder.module.ty(value), builder.module[value].flags);
    let local = if storage == Storage::InOutParameter { builder.save(value) } else { builder.temporary(ty, flags) };
    epilogue.push(builder.assign(value, local));
    local
}

/// No choice of subroutines may make a function call itself, whether or not `main` reaches it.
fn check_recursion(shader: &mut Shader, errors: &mut Errors) {
    let entry = shader.unit.module.entry.take();
    let recursive = recursive_function(shader.module());
    shader.unit.module.entry = entry;
    if let Some(function) = recursive {
        let (name, span) = (source_name(shader.module(), function), shader.module()[function].span);
        errors.at(
            shader,
            span,
            format!("`{name}` may call itself through a subroutine uniform, and GLSL has no recursion"),
        );
    }
}
