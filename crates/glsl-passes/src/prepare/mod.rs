//! Step 1: what must be known or done before the walk. The inliner's cost model is here, and the choice of the
//! variables that are promoted to SSA values.

mod continues;
mod precise;
mod summary;

use glsl_ir::edit::{
    Branching, Builder, ReturnFlag, Usage, Usages, find_crowded_globals, find_crowded_locals, qualify_passed_images,
    remove_early_returns, survey,
};
use glsl_ir::{
    Function, FunctionId, Hint, MAX_NESTING, Module, Qualifiers, SideTable, StageTraits, Storage, StorageTraits, Type,
    VarId,
};
pub use precise::{position_slice, spread_precise};
use summary::{FunctionSummary, Opening};

use crate::{Level, Options, Transformations};

/// How deep the blocks and inlined calls of an inlined function may nest.
const MAX_INLINED_DEPTH: u16 = 64;
/// How much of that depth the removal of early returns may spend on moving code into an `else`.
const MAX_MOVED_DEPTH: u16 = 8;
/// The instructions that a function takes beside its body and parameters.
const FRAME_COST: u32 = 4;
/// The same in GLSL, where its header is about as long as this many operations.
const TEXT_FRAME_COST: u32 = 10;
/// What an `out` parameter adds to each call: a variable, and a load of it.
const WRITE_BACK_COST: u32 = 2;
/// What a call costs under `-Os`: its instruction.
const CALL_COST_FOR_SIZE: u32 = 1;
/// What a call costs under `-O`: also a guess at what it hides from folding.
const CALL_COST_FOR_SPEED: u32 = 8;
/// An aggregate with more components is not taken apart to store into it.
const MAX_SPLIT_COMPONENTS: u32 = 256;
/// An aggregate with more components is never a value.
const MAX_VALUE_COMPONENTS: u32 = 1 << 16;

/// What becomes of one variable.
#[derive(Clone, Copy, Default)]
pub(crate) struct VariablePlan {
    /// A local's value is dead outside the block of this depth that holds its mentions.
    pub home_depth: u16,
    /// Whether it is a private variable that holds its initializer throughout.
    pub is_constant: bool,
    /// Whether an array's element or a matrix's column is stored at an index that is no constant.
    pub has_indexed_store: bool,
    /// Whether it is a global that the entry point does not have to itself.
    pub is_shared: bool,
    /// Whether nothing but indexed stores keeps it from being a value.
    pub is_splittable: bool,
    /// Whether it is a uniform block that every invocation reads, and so is known to be bound.
    pub is_always_read: bool,
    /// Whether it is a local or an `in` parameter that is set once. Known only in a module with debug information.
    pub has_one_value: bool,
}

impl VariablePlan {
    /// Whether the walk tracks what it holds. If not, it is loaded and stored.
    #[inline]
    pub fn is_value(&self) -> bool {
        self.is_splittable && !self.has_indexed_store
    }
}

/// What is inlined, and which variables become values.
pub(crate) struct Plan {
    pub functions: SideTable<FunctionId, FunctionSummary>,
    pub variables: SideTable<VarId, VariablePlan>,
    /// The nodes that the walk will visit if it unrolls nothing.
    pub size: u64,
    /// Whether [`Options::max_inlined_size`] alone keeps some function from being inlined.
    pub exhausts_inlining: bool,
    /// Whether an output is `invariant`.
    pub has_invariant: bool,
}

impl Plan {
    pub fn new(module: &mut Module, options: &Options) -> Self {
        qualify_passed_images(module);
        if options.allows(Transformations::CONTINUES) {
            continues::remove_all(module);
        }
        let order = module.callees_first();
        let (functions, mut usages) = summary::summarize(module, &order);
        let mut plan = Self {
            functions,
            variables: SideTable::default(),
            size: 0,
            exhausts_inlining: false,
            has_invariant: has_invariant(module),
        };
        plan.choose_inlined(module, &order, options);
        for &id in &order {
            let function = &plan.functions[id];
            if function.is_inlined && function.returns_early {
                let mut body = std::mem::take(&mut module.functions[id].body);
                remove_early_returns(&mut Builder::new(module, id), &mut body, ReturnFlag::Returned, MAX_MOVED_DEPTH);
                module.functions[id].body = body;
                usages.grow_like(&module.variables, Usage::default());
                update_homes(module, id, function.branching, &mut usages);
            }
        }
        let most_edges = order.iter().map(|&id| plan.functions[id].branching.edges()).max();
        find_crowded_globals(module, most_edges.unwrap_or(0), &mut usages);
        plan.variables = module.variables.side_table(VariablePlan::default());
        plan.find_shared_globals(module, &order);
        plan.find_blocks_always_read(module, &order);
        for ((id, usage), fate) in usages.iter().zip(plan.variables.items_mut()) {
            let variable = &module[id];
            (fate.home_depth, fate.has_indexed_store) = (usage.home_depth, usage.has_indexed_store);
            // Without an entry point it is a part of a program, whose other parts may store anything.
            fate.is_constant = fate.is_shared
                && usage.writes == 0
                && variable.storage == Storage::Private
                && variable.initializer.is_some()
                && module.entry.is_some();
            fate.has_one_value = module.debug.is_some()
                && (usage.is_single_value() || module[id].storage == Storage::InParameter && usage.writes == 0);
            fate.is_splittable = !fate.is_shared && can_be_value(module, id, usage);
        }
        plan
    }

    fn choose_inlined(&mut self, module: &Module, order: &[FunctionId], options: &Options) {
        let deepest = order.iter().map(|&id| self.functions[id].depth).max().unwrap_or(0);
        let depth_limit = MAX_INLINED_DEPTH.min((MAX_NESTING as u16).saturating_sub(deepest + 2));
        for &id in order {
            let mut summary = std::mem::take(&mut self.functions[id]);
            if summary.returns_early {
                // The most that removing them can make of it.
                summary.depth = summary.depth.saturating_mul(2).saturating_add(MAX_MOVED_DEPTH);
            }
            let own_depth = summary.depth;
            for call in &summary.calls {
                let callee = &self.functions[call.function];
                summary.has_effects |= callee.has_effects;
                summary.may_vary |= callee.may_vary;
                summary.discards |= callee.discards;
                summary.derives |= callee.derives;
                summary.pins_code |= callee.pins_code;
                if callee.is_inlined {
                    summary.size = summary.size.saturating_add(callee.size);
                    summary.work = summary.work.saturating_add(callee.work);
                    let site = if summary.returns_early { own_depth } else { call.depth };
                    summary.depth = summary.depth.max(site.saturating_add(callee.depth + 1));
                }
            }
            // No jump may leave a continuing block, but a call there may end the invocation.
            let may_be_inlined = options.allows(Transformations::INLINE)
                && module[id].is_defined
                && summary.callers > 0
                && !summary.is_passed
                && summary.depth <= depth_limit
                && !(summary.discards && summary.is_called_when_continuing);
            if may_be_inlined && is_worth_inlining(module, id, &summary, options) {
                summary.is_inlined = summary.size.saturating_mul(summary.callers - 1) <= options.max_inlined_size;
                self.exhausts_inlining |= !summary.is_inlined;
            }
            if !summary.is_inlined || module.entry.is_none() {
                self.size += u64::from(summary.size);
            }
            self.functions[id] = summary;
        }
    }

    fn find_blocks_always_read(&mut self, module: &Module, order: &[FunctionId]) {
        let mut always_runs = module.functions.side_table(false);
        for &id in order.iter().rev() {
            if !always_runs[id] && module.entry != Some(id) {
                continue;
            }
            for &action in &self.functions[id].opening {
                match action {
                    Opening::Reads(block) => self.variables[block].is_always_read = true,
                    Opening::Calls(callee) => always_runs[callee] = true,
                    Opening::MayCall(_) => {}
                }
                if matches!(action, Opening::Calls(callee) | Opening::MayCall(callee) if self.functions[callee].discards)
                {
                    break;
                }
            }
        }
    }

    /// Notes the globals that a function other than the entry point will mention after inlining.
    fn find_shared_globals(&mut self, module: &Module, order: &[FunctionId]) {
        let mut runs_outside_entry = module.functions.side_table(module.entry.is_none());
        for &id in order.iter().rev() {
            let summary = &self.functions[id];
            if runs_outside_entry[id] || !summary.is_inlined && module.entry != Some(id) {
                summary.calls.iter().for_each(|call| runs_outside_entry[call.function] = true);
                summary.globals.iter().for_each(|&global| self.variables[global].is_shared = true);
            }
        }
    }
}

/// Brings `usages` up to date after statements have moved between the blocks of a function. The whole function will do
/// as the home of each local, unless that may take too many phis.
fn update_homes(module: &Module, id: FunctionId, branching: Branching, usages: &mut Usages) {
    let Function { locals, body, .. } = &module[id];
    if branching.may_crowd() {
        locals.iter().for_each(|&local| usages[local] = Usage::default());
        let branching = survey(module, body, usages, &mut ());
        find_crowded_locals(module, body, branching, usages);
    } else {
        locals.iter().for_each(|&local| usages[local].home_depth = 0);
    }
}

/// The cost model, in instructions: all copies of the body but one, against the function and its calls.
fn is_worth_inlining(module: &Module, id: FunctionId, summary: &FunctionSummary, options: &Options) -> bool {
    let parameters = &module[id].parameters;
    let takes_opaque = parameters.iter().any(|&parameter| module.types.has_opaque(module[parameter].ty));
    let call_cost = if options.level == Level::Speed { CALL_COST_FOR_SPEED } else { CALL_COST_FOR_SIZE };
    let written_back = parameters.iter().filter(|&&it| module[it].storage.has(StorageTraits::WRITTEN_BACK)).count();
    let call_cost = call_cost + WRITE_BACK_COST * written_back as u32;
    let frame_cost = if options.free_operands && options.level == Level::Size { TEXT_FRAME_COST } else { FRAME_COST };
    let cost_of_calling =
        (frame_cost + parameters.len() as u32).saturating_add(summary.callers.saturating_mul(call_cost));
    // A copy folds away if it computes from constants alone.
    let folded = if summary.is_arithmetic() { summary.constant_callers } else { 0 };
    let cost_of_copies = summary.work.saturating_mul((summary.callers - folded).saturating_sub(1));
    // A chain of matrices is regrouped within one function, and for a position that must not depend on other callers.
    let mut types = parameters.iter().map(|&parameter| module[parameter].ty).chain([module[id].result]);
    let passes_matrix = module.stage.has(StageTraits::PRE_RASTER) && types.any(Type::is_matrix);
    let is_wanted =
        module[id].hint.map_or(passes_matrix || cost_of_copies <= cost_of_calling, |hint| hint == Hint::Inline);
    options.inline_all || takes_opaque || is_wanted
}

/// A device may be able to store an array of 16-bit numbers, and not to have it as a value.
fn is_narrow_array(module: &Module, ty: Type) -> bool {
    let element = module.types.without_arrays(ty);
    ty.is_array() && element.is_numeric() && element.scalar().width() == 16
}

fn has_invariant(module: &Module) -> bool {
    let outputs = module.globals.iter().map(|&id| &module[id]).filter(|variable| variable.storage == Storage::Output);
    let mut declarations = outputs.flat_map(|output| {
        let members = module.types.members(module.types.without_arrays(output.ty));
        members.iter().map(|member| &member.decorations).chain([&output.decorations])
    });
    declarations.any(|decorations| decorations.has(Qualifiers::INVARIANT))
}

/// Whether the walk could track what the variable holds, were all its indices constant.
fn can_be_value(module: &Module, id: VarId, usage: &Usage) -> bool {
    let variable = &module[id];
    let is_tracked = if variable.storage == Storage::Output {
        // These show their outputs before the end of `main`.
        !module.stage.has(StageTraits::EMITS | StageTraits::SHARED_OUTPUTS)
            && !variable.decorations.has(Qualifiers::FRAMEBUFFER_FETCH)
            && !is_narrow_array(module, variable.ty)
    } else {
        // An object stays where it is, and a parameter stands for that place.
        let is_object = module.types.has_object(variable.ty) && variable.storage != Storage::InParameter;
        variable.storage.has(StorageTraits::PER_INVOCATION) && !is_object
    };
    // What is decorated in SPIR-V must be there to be decorated.
    let is_tracked = is_tracked && variable.decorations.spirv.is_empty();
    let limit = if usage.has_partial_store { MAX_SPLIT_COMPONENTS } else { MAX_VALUE_COMPONENTS };
    let is_small = || module.types.components(variable.ty) <= limit && !module.types.has_open_length(variable.ty);
    is_tracked
        && (!usage.is_crowded && (variable.ty.is_numeric() || is_small()) || module.types.has_opaque(variable.ty))
}
