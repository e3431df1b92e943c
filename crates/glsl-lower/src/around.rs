//! Code that runs before and after a shader's own, and the inputs and outputs that it works on.

use glsl_ir::edit::{rewrite_expressions, rewrite_statements, visit_variables, visit_written_variables};
use glsl_ir::library::Takes;
use glsl_ir::{
    BuiltIn, Decorations, Effects, ExprKind, Flags, Module, Name, SideTable, Span, StageTraits, Stmt, StmtKind,
    Storage, Struct, Type, VarId, Variable, visit_statements,
};

use crate::Unsupported;
use crate::from_opengl::rewrite::with_innermost;

fn in_main(module: &Module, statements: Vec<StmtKind>) -> Vec<Stmt> {
    let span = module.entry.map_or(Span::default(), |main| module[main].span);
    statements.into_iter().map(|kind| kind.at(span)).collect()
}

/// Runs statements at the start of `main`, before any earlier prologue.
pub(crate) fn add_prologue(module: &mut Module, prologue: Vec<StmtKind>) {
    let prologue = in_main(module, prologue);
    if let Some(main) = module.entry {
        module.functions[main].body.splice(0..0, prologue);
    }
}

/// Runs statements wherever the outputs are taken, after any earlier epilogue: at each emitted vertex, or else at each
/// end of `main`.
pub(crate) fn add_epilogue(module: &mut Module, epilogue: Vec<StmtKind>) {
    if epilogue.is_empty() {
        return;
    }
    let epilogue = &in_main(module, epilogue);
    let main = module.entry.filter(|_| !module.stage.has(StageTraits::EMITS));
    rewrite_statements(module, |_, function, statement, block| {
        let takes_outputs = match statement.kind {
            StmtKind::Intrinsic { intrinsic, .. } => intrinsic.effects().contains(Effects::EMITS),
            ref kind => matches!(kind, StmtKind::Return(_)) && Some(function) == main,
        };
        block.extend(epilogue.iter().filter(|_| takes_outputs).cloned());
        block.push(statement);
    });
    if let Some(body) = main.map(|main| &mut module.functions[main].body)
        && !body.last().is_some_and(|last| last.kind.is_jump())
    {
        body.extend_from_slice(epilogue);
    }
}

/// The globals of one storage class.
pub(crate) fn globals(module: &Module, storage: Storage) -> impl Iterator<Item = VarId> {
    module.globals.iter().copied().filter(move |&id| module[id].storage == storage)
}

/// The first global of that storage that is this built-in.
pub(crate) fn find_built_in(module: &Module, storage: Storage, built_in: BuiltIn) -> Option<VarId> {
    globals(module, storage).find(|&id| module[id].decorations.built_in == Some(built_in))
}

/// A built-in that is no array, which is declared now if the shader does not have it.
pub(crate) fn built_in(module: &mut Module, storage: Storage, built_in: BuiltIn) -> VarId {
    find_built_in(module, storage, built_in).unwrap_or_else(|| {
        let id = add_built_in(module, storage, built_in, built_in.element());
        // GLSL ES 1.00 gives some a lower precision, and may have no other.
        let spelling = built_in.spellings_in(module.stage, storage).find(|each| each.exists(&module.dialect()));
        if let Some(spelling) = spelling.filter(|_| !module[id].decorations.flags.is_empty()) {
            module.variables[id].decorations.flags = spelling.precision;
        }
        id
    })
}

/// Declares a built-in of type `ty`.
pub(crate) fn add_built_in(module: &mut Module, storage: Storage, built_in: BuiltIn, ty: Type) -> VarId {
    let id = add_precise_global(module, built_in.name(), ty, storage);
    module.variables[id].decorations.built_in = Some(built_in);
    id
}

/// Declares a global that is `highp`, where that has a meaning.
pub(crate) fn add_precise_global(module: &mut Module, name: &str, ty: Type, storage: Storage) -> VarId {
    let mut variable = Variable::new(module.add_name(name), ty, storage);
    variable.decorations.flags.set(Flags::HIGHP, module.language.is_es() && module.types.has_precision(ty));
    module.add_global(variable)
}

/// Turns an input or output into a private variable, which the shader's code goes on using.
pub(crate) fn make_private(module: &mut Module, id: VarId) {
    let variable = &mut module.variables[id];
    (variable.name, variable.storage) = (Name::default(), Storage::Private);
    variable.decorations = only_flags(&variable.decorations);
    let Some(block) = module.types.block(module[id].ty) else { return };
    let mut plain = Struct { is_block: false, ..block.clone() };
    plain.members.iter_mut().for_each(|member| member.decorations = only_flags(&member.decorations));
    let plain = Type::structure(module.types.add_struct(plain));
    module.variables[id].ty = with_innermost(module, module[id].ty, plain);
    rewrite_expressions(module, |module, place| match module[place].kind {
        ExprKind::Variable(variable) if variable == id => Some(module.variable(id)),
        ExprKind::Element(base, index) if module.root_variable(base) == Some(id) => Some(module.element(base, index)),
        _ => None,
    });
}

fn only_flags(decorations: &Decorations) -> Decorations {
    let mut bare = Decorations::default();
    bare.flags = decorations.flags;
    bare
}

/// [`make_private`], with a new variable in its place in the interface. The caller copies between the two.
///
/// # Errors
///
/// If it is an input that the shader interpolates again, which a copy cannot be.
pub(crate) fn shadow(module: &mut Module, id: VarId) -> Result<VarId, Unsupported> {
    refuse_if_interpolated(module, id)?;
    let successor = module.variables.add(module[id].clone());
    let position = module.globals.iter().position(|&global| global == id).expect("an input or output is a global");
    module.globals.insert(position, successor);
    make_private(module, id);
    Ok(successor)
}

/// For a pass that has to compute `input`.
pub(crate) fn refuse_if_interpolated(module: &Module, input: VarId) -> Result<(), Unsupported> {
    let Some(span) = Mentions::of(module).interpolated[input] else { return Ok(()) };
    let name = &module[module[input].name];
    Err(Unsupported::new(format!("`{name}` is computed in the shader here, so it cannot be interpolated again"), span))
}

/// What the code does with each variable.
pub(crate) struct Mentions {
    pub is_used: SideTable<VarId, bool>,
    pub is_written: SideTable<VarId, bool>,
    /// Where it is an operand of `interpolateAt*`.
    pub interpolated: SideTable<VarId, Option<Span>>,
}

impl Mentions {
    pub fn of(module: &Module) -> Self {
        let none = module.variables.side_table(false);
        let mut found =
            Self { is_used: none.clone(), is_written: none, interpolated: module.variables.side_table(None) };
        for (_, function) in module.functions.iter() {
            visit_statements(&function.body, &mut |statement| found.add(module, statement));
        }
        found
    }

    fn add(&mut self, module: &Module, Stmt { kind, span }: &Stmt) {
        module.visit_roots(kind, |root| visit_variables(module, root, |id| self.is_used[id] = true));
        visit_written_variables(module, kind, |id| self.is_written[id] = true);
        if let StmtKind::Intrinsic { intrinsic, arguments, .. } = *kind
            && intrinsic.takes(0) == Takes::Interpolant
            && let Some(input) = module.root_variable(module[arguments][0])
        {
            self.interpolated[input] = Some(*span);
        }
    }
}
