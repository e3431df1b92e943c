//! Chooses the [formula](super::formulas) that stands for an operation which a target lacks, and turns it into IR.
//!
//! The choice is a depth-first search with backtracking: a formula will do if the target has each of its steps, or a
//! formula for the step that does not lead back. The lowering pass and the GLSL writer both use it.

use std::rc::Rc;

use glsl_ir::ops::{Properties, Recipe, Step};
use glsl_ir::{Expr, ExprId, ExprKind, Flags, Module, Op, Scalar, Type};
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::formulas::{Nature, candidates};

/// An operation with the types of its operands and of its result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Instance {
    pub op: Op,
    pub operands: SmallVec<[Type; 4]>,
    pub result: Type,
}

impl Instance {
    pub fn new(op: Op, operands: &[Type], result: Type) -> Self {
        Self { op, operands: operands.into(), result }
    }

    /// That of `expr`, if it is an operation.
    #[inline]
    pub fn of(module: &Module, expr: ExprId) -> Option<Self> {
        let Expr { kind: ExprKind::Operation(op, operands), ty, .. } = &module[expr] else { return None };
        Some(Self { op: *op, operands: operands.iter().map(|&operand| module.ty(operand)).collect(), result: *ty })
    }

    /// The scalar that it works on.
    pub fn scalar(&self) -> Scalar {
        self.operands[subject(self.op)].scalar()
    }

    /// The same operation on one column or component, if it is made of several such.
    pub fn part(&self) -> Option<Self> {
        let keeps_shape = self.op == Op::Bitcast && self.operands[0].rows() == self.result.rows();
        if !(self.op.has(Properties::LANEWISE) || keeps_shape) || self.result.components() < 2 {
            return None;
        }
        let part = |ty: Type| if ty.is_matrix() { ty.column() } else { ty.with_size(1) };
        Some(Self {
            op: self.op,
            operands: self.operands.iter().copied().map(part).collect(),
            result: part(self.result),
        })
    }
}

/// The position of the operand whose scalar `op` works on.
#[inline]
pub(super) fn subject(op: Op) -> usize {
    if op == Op::Csel { 1 } else { 0 }
}

/// What formulas may be made of.
pub(crate) trait Repertoire {
    /// Whether the target can do `instance` as it stands.
    fn has(&self, instance: &Instance) -> bool;

    /// Whether such a formula is good enough.
    fn accepts(&self, _: Nature) -> bool {
        true
    }
}

/// Takes the nodes that a formula is turned into.
pub(crate) trait Sink: AsMut<Module> {
    /// What stands for `node`, the result of an operation that the target has or of a formula.
    fn finish(&mut self, node: ExprId) -> ExprId;

    /// `value` in a form that may be used several times.
    fn share(&mut self, value: ExprId) -> ExprId;
}

/// The formulas that have been chosen for one [`Repertoire`].
#[derive(Default)]
pub(crate) struct Substitutes {
    chosen: HashMap<Instance, Rc<Formula>>,
    /// The operations whose formulas are being chosen, the outermost first.
    open: Vec<Instance>,
}

impl Substitutes {
    /// The best formula for `instance` that comes down to what `target` has.
    pub fn find(&mut self, instance: &Instance, target: &impl Repertoire) -> Option<Rc<Formula>> {
        if let Some(known) = self.chosen.get(instance) {
            return Some(known.clone());
        }
        if self.open.contains(instance) {
            return None;
        }
        self.open.push(instance.clone());
        let mut acceptable = candidates(instance, target).into_iter().filter(|&(_, nature)| target.accepts(nature));
        let found = acceptable.find_map(|(recipe, nature)| self.complete(recipe, nature, target));
        self.open.pop();
        let formula = Rc::new(found?);
        self.chosen.insert(instance.clone(), formula.clone());
        Some(formula)
    }

    /// `recipe` with a formula for each step that `target` lacks, if each has one.
    fn complete(&mut self, recipe: Recipe, nature: Nature, target: &impl Repertoire) -> Option<Formula> {
        let mut notes = notes_on(&recipe);
        for (at, (step, ty)) in recipe.steps.iter().enumerate() {
            if let &Step::Operation(op, ref inputs) = step {
                let operands = inputs.iter().map(|&input| recipe.steps[input].1).collect();
                let instance = Instance { op, operands, result: *ty };
                if !target.has(&instance) {
                    notes[at].formula = Some(self.find(&instance, target)?);
                }
            }
        }
        Some(Formula { recipe, notes, nature })
    }
}

/// A recipe that is ready to be turned into IR for one target.
pub(crate) struct Formula {
    recipe: Recipe,
    /// One for each step.
    notes: Vec<Note>,
    nature: Nature,
}

#[derive(Clone, Default)]
struct Note {
    /// How many steps use this one.
    uses: u32,
    /// What stands for it, if the target lacks it.
    formula: Option<Rc<Formula>>,
}

/// Counts the uses of each step.
fn notes_on(recipe: &Recipe) -> Vec<Note> {
    let mut notes = vec![Note::default(); recipe.steps.len()];
    for (step, _) in &recipe.steps {
        let inputs = match step {
            Step::Operand(_) | Step::Constant(_) => &[],
            Step::Operation(_, inputs) | Step::Construct(inputs) => &inputs[..],
            Step::Swizzle(input, _) | Step::Column(input, _) => std::slice::from_ref(input),
        };
        inputs.iter().for_each(|&input| notes[input].uses += 1);
    }
    notes
}

impl Formula {
    /// What stands for `node`, an operation of the [`Instance`] that this was chosen for. What is used twice is
    /// computed once.
    pub fn replace(&self, sink: &mut impl Sink, node: ExprId) -> ExprId {
        // A step on constants has been folded.
        let Expr { kind: ExprKind::Operation(_, operands), flags, .. } = sink.as_mut()[node] else { return node };
        self.apply(sink, &operands, flags)
    }

    /// A formula whose steps stay as they are.
    pub fn plain(recipe: Recipe) -> Self {
        Self { notes: notes_on(&recipe), recipe, nature: Nature::Plain }
    }

    /// Its result for these operands. `flags` are those of the operation that it stands for.
    pub fn apply(&self, sink: &mut impl Sink, operands: &[ExprId], flags: Flags) -> ExprId {
        let mut values = SmallVec::<[ExprId; 32]>::new();
        for ((step, ty), note) in self.recipe.steps.iter().zip(&self.notes) {
            let module = sink.as_mut();
            let gather = |positions: &[usize]| positions.iter().map(|&at| values[at]).collect::<SmallVec<[_; 4]>>();
            let value = match step {
                Step::Operand(at) => operands[*at],
                Step::Constant(constant) => module.constant(constant.clone()),
                Step::Swizzle(at, lanes) => module.swizzle(values[*at], *lanes),
                Step::Column(at, column) => module.part(values[*at], (*column).into()),
                Step::Construct(parts) => module.construct(*ty, &gather(parts)),
                Step::Operation(op, inputs) => {
                    let mut value = module
                        .try_operation(*op, &gather(inputs), Some(*ty))
                        .expect("a recipe is well typed for the operands of its instance");
                    if module.as_constant(value).is_none() {
                        module.exprs[value].flags = self.step_flags(flags, *op, *ty);
                    }
                    if let Some(formula) = &note.formula {
                        value = formula.replace(sink, value);
                    }
                    sink.finish(value)
                }
            };
            values.push(if note.uses > 1 { sink.share(value) } else { value });
        }
        let value = values[self.recipe.result];
        if flags.contains(Flags::NONUNIFORM) {
            let Expr { kind, ty, flags, .. } = sink.as_mut()[value];
            return sink.as_mut().add_expr(kind, ty, flags | Flags::NONUNIFORM);
        }
        value
    }

    /// The flags of a step, from the `original` flags of the operation that the formula stands for.
    fn step_flags(&self, original: Flags, op: Op, ty: Type) -> Flags {
        let is_delicate = self.nature == Nature::Delicate;
        let is_comparison = matches!(op, Op::Less | Op::LessEqual | Op::Equal | Op::NotEqual);
        let has_precision = ty.scalar() != Scalar::Bool || is_comparison;
        let precision = match original.precision() {
            given if given.is_empty() || !has_precision => Flags::empty(),
            _ if is_delicate => Flags::HIGHP,
            given => given,
        };
        let flags = precision | (original & Flags::EXACT);
        if is_delicate && ty.is_float() { flags | Flags::PRECISE } else { flags }
    }
}
