//! Zero-initialization: gives a value to all that a shader could otherwise read or pass on unset.
//!
//! A store is added wherever one may be needed. Dead store elimination takes out those that are not.

use std::mem::take;

use glsl_ir::built_in::Count;
use glsl_ir::edit::{
    Temporaries, Usages, ends_in_jump, rename_variables, rewrite_block, survey, visit_variables,
    visit_written_variables,
};
use glsl_ir::layout::is_per_vertex;
use glsl_ir::{
    Block, BuiltIn, Component, Constant, Effects, ExprId, ExprKind, FunctionId, Intrinsic, Mode, Module, Op,
    Qualifiers, Scalar, Stage, StageTraits, Stmt, StmtKind, Storage, StorageTraits, Type, VarId, Variable,
    visit_statements,
};
use hashbrown::{HashMap, HashSet};

use super::zero_stores::{Stores, Team};
use super::{built_in, find_built_in};
use crate::Unsupported;

/// Zeroes the variables, outputs and missing results of a module that comes from the linker.
///
/// # Errors
/// If that takes too many statements.
pub fn zero_initialize(module: &mut Module) -> Result<(), Unsupported> {
    let main = module.entry.expect("a linked shader has a `main`");
    let functions = module.callees_first();
    let mut usages = module.variables.side_table(Default::default());
    for &function in &functions {
        survey(module, &module[function].body, &mut usages, &mut ());
    }
    let mut mentions = Mentions::of(module, &functions);
    mentions.add_position(module);
    mentions.hide_unwritten_built_ins(module, &functions);
    let globals = Vec::from_iter(module.globals.iter().copied().filter(|&id| mentions.needs_zero(module, id)));
    let outputs = Vec::from_iter(globals.iter().copied().filter(|&id| module[id].storage == Storage::Output));

    let mut zeroer = Zeroer { stores: Stores::new(module, main), usages, mentions, outputs };
    for function in functions {
        zeroer.function(function, if function == main { &globals } else { &[] });
    }
    zeroer.stores.finish()
}

/// What the functions that can run do with the globals.
#[derive(Default)]
struct Mentions {
    named: HashSet<VarId>,
    written: HashSet<VarId>,
    /// The members of outputs that are named, and the elements at constant indices. `None` stands for all elements.
    parts: HashSet<(VarId, Option<u32>)>,
}

impl Mentions {
    fn of(module: &Module, functions: &[FunctionId]) -> Self {
        let mut mentions = Self::default();
        for &function in functions {
            visit_statements(&module[function].body, &mut |statement| {
                module.visit_roots(&statement.kind, |root| mentions.add_tree(module, root));
                visit_written_variables(module, &statement.kind, |id| mentions.written.extend([id]));
            });
        }
        mentions
    }

    fn add_tree(&mut self, module: &Module, expr: ExprId) {
        let kind = module[expr].kind;
        if let ExprKind::Variable(id) = kind {
            self.named.insert(id);
            self.parts.insert((id, None));
        } else if let ExprKind::Element(base, index) = kind
            && let ExprKind::Variable(id) = module[base].kind
            && let Some(at) = module.as_constant(index).and_then(Constant::as_index)
            && module.types.block(module[id].ty).is_none()
        {
            self.named.insert(id);
            self.parts.insert((id, Some(at)));
        } else {
            if let ExprKind::Member(base, index) = kind
                && module.types.block(module.ty(base)).is_some()
            {
                self.parts.extend(module.root_variable(base).map(|id| (id, Some(index))));
            }
            module.visit_operands(&kind, |operand| self.add_tree(module, operand));
        }
    }

    /// The rasterizer reads a vertex's position even if the shader does not name it, unless `gl_PerVertex` leaves it out.
    fn add_position(&mut self, module: &mut Module) {
        let is_redeclared =
            |&id: &VarId| module[id].storage == Storage::Output && module[id].decorations.has(Qualifiers::REDECLARED);
        if module.stage == Stage::Vertex && !module.globals.iter().any(is_redeclared) {
            built_in(module, Storage::Output, BuiltIn::Position);
        }
        self.written.extend(find_built_in(module, Storage::Output, BuiltIn::Position));
    }

    /// Merely to write a built-in output means something. So one that is only read gets a global in its place.
    fn hide_unwritten_built_ins(&mut self, module: &mut Module, functions: &[FunctionId]) {
        let mut stand_ins = HashMap::new();
        for id in module.globals.clone() {
            let Variable { ty, storage, ref decorations, .. } = module[id];
            let is_built_in_output = storage == Storage::Output && decorations.built_in.is_some();
            if is_built_in_output && self.named.contains(&id) && !self.written.contains(&id) {
                let mut stand_in = Variable::new(Default::default(), ty, Storage::Private);
                stand_in.decorations.flags = decorations.flags;
                stand_ins.insert(id, module.add_global(stand_in));
            }
        }
        self.named.extend(stand_ins.values());
        for &function in functions.iter().filter(|_| !stand_ins.is_empty()) {
            let mut body = take(&mut module.functions[function].body);
            rename_variables(module, &mut body, &|id| stand_ins.get(&id).copied().unwrap_or(id));
            module.functions[function].body = body;
        }
    }

    fn needs_zero(&self, module: &Module, global: VarId) -> bool {
        let Variable { storage, ref decorations, initializer, .. } = module[global];
        if initializer.is_some() || decorations.has(Qualifiers::ZEROED | Qualifiers::FRAMEBUFFER_FETCH) {
            return false;
        }
        match storage {
            Storage::Output if decorations.built_in.is_some() => self.written.contains(&global),
            // Something else reads these, whether or not this shader names them.
            Storage::Output | Storage::TaskPayload | Storage::HitAttribute => !storage.is_read_only_in(module.stage),
            Storage::Private
            | Storage::Shared
            | Storage::SharedBlock
            | Storage::RayPayload
            | Storage::CallableData
            | Storage::HitObjectAttribute => self.named.contains(&global),
            Storage::Input
            | Storage::Uniform
            | Storage::Buffer
            | Storage::PushConstant
            | Storage::SpecConstant
            | Storage::IncomingRayPayload
            | Storage::IncomingCallableData
            | Storage::ShaderRecord
            | Storage::Spirv => false,
            Storage::Local | Storage::InParameter | Storage::OutParameter | Storage::InOutParameter => {
                unreachable!("it is a global")
            }
        }
    }
}

struct Zeroer<'m> {
    stores: Stores<'m>,
    usages: Usages,
    mentions: Mentions,
    /// Those that need a zero.
    outputs: Vec<VarId>,
}

impl Zeroer<'_> {
    fn module(&mut self) -> &mut Module {
        self.stores.builder.module
    }

    fn zero_variable(&mut self, id: VarId) {
        let place = self.module().variable(id);
        self.stores.zero(place);
    }

    /// Rewrites a function, which starts by zeroing `globals`.
    fn function(&mut self, id: FunctionId, globals: &[VarId]) {
        let mut body = take(&mut self.module().functions[id].body);
        let function = self.module()[id].clone();
        self.stores.builder.function = id;

        let mut locals = Vec::new();
        self.zero_in_loops(&mut body, &mut vec![], &mut locals, &mut HashSet::new());
        rewrite_block(&mut body, &mut |statement, block| self.zero_after_intrinsic(statement, block));

        self.stores.builder.span = function.span;
        self.zero_globals(globals);
        locals.extend(function.parameters.iter().filter(|&&it| self.module()[it].storage == Storage::OutParameter));
        locals.into_iter().for_each(|local| self.zero_variable(local));
        body.splice(..0, self.stores.take());
        if function.result != Type::VOID && !always_jumps(&body) {
            let zero = self.stores.value(function.result, function.result_flags.precision());
            self.stores.emit(StmtKind::Return(Some(zero)));
            body.append(&mut self.stores.take());
        }
        self.module().functions[id].body = body;
    }

    /// Finds the locals that may be read unset. Each is zeroed at the start of every round of the innermost loop that
    /// declares it, since a `switch` can jump past the declaration itself. Those that no loop declares join `outermost`.
    fn zero_in_loops(
        &mut self,
        block: &mut Block,
        loops: &mut Vec<Vec<VarId>>,
        outermost: &mut Vec<VarId>,
        seen: &mut HashSet<VarId>,
    ) {
        for statement in block {
            let module = &*self.stores.builder.module;
            module.visit_roots(&statement.kind, |root| {
                visit_variables(module, root, |id| {
                    // The front end assigns its own temporaries, which have no names, on every path.
                    let is_declared = module[id].storage == Storage::Local && !module[id].name.is_empty();
                    if is_declared && !self.usages[id].is_defined_first && seen.insert(id) {
                        let level = usize::from(module[id].loop_depth).checked_sub(1);
                        level.map_or(&mut *outermost, |level| &mut loops[level]).push(id);
                    }
                });
            });
            let is_loop = matches!(statement.kind, StmtKind::Loop { .. });
            loops.extend(is_loop.then(Vec::new));
            statement.kind.blocks_mut().for_each(|inner| self.zero_in_loops(inner, loops, outermost, seen));
            if let StmtKind::Loop { body, .. } = &mut statement.kind {
                self.stores.builder.span = statement.span;
                loops.pop().into_iter().flatten().for_each(|local| self.zero_variable(local));
                // The loop's test stays first, so that it can still be written as a `for`.
                let module = &*self.stores.builder.module;
                let start = usize::from(body.first().is_some_and(|first| is_test(module, first, loops.len())));
                body.splice(start..start, self.stores.take());
            }
        }
    }

    /// A vertex that is emitted leaves the outputs unset, and a mesh has none until it has a size.
    fn zero_after_intrinsic(&mut self, mut statement: Stmt, block: &mut Block) {
        self.stores.builder.span = statement.span;
        match statement.kind {
            _ if self.stores.is_exhausted() => {}
            StmtKind::Intrinsic { intrinsic, .. } if intrinsic.effects().contains(Effects::EMITS) => {
                self.outputs.clone().into_iter().for_each(|output| self.zero_own_output(output));
            }
            StmtKind::Intrinsic { intrinsic: Intrinsic::SetMeshOutputs, ref mut arguments, .. } => {
                let counts = [0, 1].map(|at| self.module()[*arguments][at]).map(|it| self.stores.builder.snapshot(it));
                *arguments = self.module().add_list(&counts);
                block.append(&mut self.stores.take());
                self.zero_mesh(counts);
            }
            _ => {}
        }
        block.push(statement);
        block.append(&mut self.stores.take());
    }

    fn zero_globals(&mut self, globals: &[VarId]) {
        let (stage, mut needs_barrier) = (self.module().stage, false);
        for &id in globals {
            let (storage, place) = (self.module()[id].storage, self.module().variable(id));
            if storage == Storage::Output && stage.has(StageTraits::MESHES) {
                continue;
            } else if storage == Storage::Output && stage.has(StageTraits::SHARED_OUTPUTS) {
                self.zero_patch_output(id);
                needs_barrier = true;
            } else if storage == Storage::Output {
                self.zero_own_output(id);
            } else if storage.has(StorageTraits::SHARED) {
                let (team, ty) = (self.workgroup(), self.module()[id].ty);
                match self.stores.length(ty) {
                    Some(count) => self.stores.share_out(team, place, count, Stores::zero),
                    None => self.stores.by_first(team, |stores| stores.zero(place)),
                }
                needs_barrier = true;
            } else {
                self.stores.zero(place);
            }
        }
        if needs_barrier {
            self.stores.emit(StmtKind::keyword(Intrinsic::Barrier));
        }
    }

    fn workgroup(&mut self) -> Team {
        let module = self.module();
        let size = module.modes.local_size().into_iter().try_fold(1, u32::checked_mul);
        let size = size.filter(|_| module.modes.local_size_ids() == [None; 3]);
        Team { index: built_in(module, Storage::Input, BuiltIn::LocalInvocationIndex), size }
    }

    /// An output that no other invocation shares. Where zero would spoil the picture, it starts as if it were not written.
    fn zero_own_output(&mut self, id: VarId) {
        let module = &mut *self.stores.builder.module;
        let (which, ty, place) = (module[id].decorations.built_in, module[id].ty, module.variable(id));
        let value = if which == Some(BuiltIn::FragDepth) {
            let coordinates = built_in(module, Storage::Input, BuiltIn::FragCoord);
            module.part(coordinates, 2)
        } else if which == Some(BuiltIn::SampleMask) {
            let bits = (0..module.types.components(ty)).map(|_| Component::from(-1).bits).collect();
            module.constant(Constant { ty, bits })
        } else if which == Some(BuiltIn::PointSize) {
            module.constant(1f32)
        } else if which.is_some_and(|it| matches!(it.count(), Count::All(_))) {
            // Each element is an attachment, which stays as it is if the shader does not name it.
            let parts = &self.mentions.parts;
            let is_named = |&at: &u32| parts.contains(&(id, None)) || parts.contains(&(id, Some(at)));
            for at in (0..module.types.part_count(ty).expect("a limit gives its length")).filter(is_named) {
                let element = self.stores.builder.module.part(place, at);
                self.stores.zero(element);
            }
            return;
        } else {
            return self.stores.zero(place);
        };
        self.stores.builder.emit_assignment(place, value);
    }

    /// Each invocation of a control shader zeroes its own vertex, and the first also what belongs to the whole patch.
    fn zero_patch_output(&mut self, id: VarId) {
        let module = &mut *self.stores.builder.module;
        let (index, place) = (built_in(module, Storage::Input, BuiltIn::InvocationId), module.variable(id));
        if is_per_vertex(module, id) {
            let vertex = module.element(place, index);
            zero_vertex(&mut self.stores, &self.mentions, id, vertex);
        } else {
            let size = module.modes.number(Mode::OutputVertices);
            self.stores.by_first(Team { index, size }, |stores| stores.zero(place));
        }
    }

    /// Zeroes as many vertices and primitives as the mesh has.
    fn zero_mesh(&mut self, [vertices, primitives]: [ExprId; 2]) {
        let team = self.workgroup();
        for &id in &self.outputs {
            let module = &mut *self.stores.builder.module;
            let Variable { ty, ref decorations, .. } = module[id];
            let first_member = module.types.block(ty).and_then(|block| block.members.first());
            let is_per_primitive = decorations.has(Qualifiers::PER_PRIMITIVE)
                || decorations.built_in.is_some_and(|it| it.count() == Count::Primitives)
                || first_member.is_some_and(|member| member.decorations.has(Qualifiers::PER_PRIMITIVE));
            let (count, place) = (if is_per_primitive { primitives } else { vertices }, module.variable(id));
            let room = module.constant(module.types.part_count(ty).expect("the linker has sized it"));
            let count = module.operation(Op::Min, &[count, room]);
            let count = module.convert(count, Scalar::I32);
            self.stores.share_out(team, place, count, |stores, vertex| zero_vertex(stores, &self.mentions, id, vertex));
        }
        self.stores.emit(StmtKind::keyword(Intrinsic::Barrier));
    }
}

/// Zeroes one element of an arrayed `output`, but for the built-in members that the shader does not name.
fn zero_vertex(stores: &mut Stores, mentions: &Mentions, output: VarId, vertex: ExprId) {
    let module = &*stores.builder.module;
    let members = module.types.members(module.ty(vertex));
    if members.iter().all(|member| member.decorations.built_in.is_none()) {
        return stores.zero(vertex);
    }
    for index in (0..members.len() as u32).filter(|&index| mentions.parts.contains(&(output, Some(index)))) {
        let member = stores.builder.module.member(vertex, index);
        stores.zero(member);
    }
}

/// Whether it is an `if (...) break;` that reads nothing which its loop declares. Around that are `outer_loops` more.
fn is_test(module: &Module, statement: &Stmt, outer_loops: usize) -> bool {
    let StmtKind::If { condition, then, otherwise, .. } = &statement.kind else { return false };
    let mut is_test = otherwise.is_empty() && matches!(then[..], [Stmt { kind: StmtKind::Break, .. }]);
    visit_variables(module, *condition, |id| is_test &= usize::from(module[id].loop_depth) <= outer_loops);
    is_test
}

/// Whether control is sure not to reach the end of `block`.
fn always_jumps(block: &[Stmt]) -> bool {
    ends_in_jump(block)
        || matches!(block.last().map(|last| &last.kind), Some(StmtKind::If { then, otherwise, .. })
            if always_jumps(then) && always_jumps(otherwise))
}
