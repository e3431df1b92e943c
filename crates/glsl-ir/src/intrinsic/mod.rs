//! Intrinsics: the built-ins that are statements. Most have effects, or depend on more than the values of their arguments.
//!
//! One row of the table says all that does not depend on the target: the stages that have it, its effects, its names and
//! signatures in GLSL, and what it means.

mod meaning;
mod rules;
pub(crate) mod table;

use glsl_dialect::{Dialect, Stages};
use smallvec::SmallVec;

pub use self::meaning::{Call, Collective, Compute, Cooperative, Lanes, Meaning, Scan, Update};
pub(crate) use self::meaning::{lanes_below, lanes_in, saturating_sum};
pub use self::rules::needs_memory_model;
pub use self::table::Intrinsic;
use self::table::ROWS;
use crate::library::{Form, Overload, Presence, Signature, Takes};
use crate::{Constant, ExprId, Module, Type};

bitflags::bitflags! {
    /// What an optimizer must respect. One with no flag stays in its place, but goes if nothing uses what it gives.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Effects: u16 {
        /// Its result depends on its arguments alone, so it is folded, numbered and moved like an operation.
        const PURE = 1 << 0;
        /// It must run even if nothing uses its result.
        const OBSERVABLE = 1 << 1;
        /// It may write buffers and images, or make the writes of other invocations visible.
        const ORDERS_MEMORY = 1 << 2;
        /// It reads the outputs, and leaves them undefined.
        const EMITS = 1 << 3;
        /// Its result depends on which other invocations run it.
        const CONVERGENT = 1 << 4;
        /// The [volatile](crate::BuiltInTraits::VOLATILE) built-ins may differ after it.
        const CHANGES_BUILT_INS = 1 << 5;
        /// It ends the invocation, and so is a jump.
        const ENDS_INVOCATION = 1 << 6;
        /// No computation may move across it, since it measures them.
        const PINS_CODE = 1 << 7;
    }
}

/// How GLSL writes an intrinsic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// `name(arguments)`.
    Function,
    /// The same, with a string literal among the arguments.
    Formatted,
    /// `argument.length()`.
    Method,
    /// `name;`
    Keyword,
    /// The same as a function, under the name of another intrinsic.
    Overloaded(&'static str),
    /// This operator, before its one argument or between its two.
    Operator(&'static str),
    /// `type(argument)`, with the type of its result.
    Constructor,
    /// `name(parameters)`, with the parameters of the type of its result.
    Creator,
    /// `code = name(arguments, texel)`, for the two members of its result.
    Sparse,
    /// A call of a function that is declared with `spirv_instruction`.
    Spirv,
}

/// A name that GLSL has for an intrinsic, and the signatures that go by it.
pub type Spelling = (&'static str, &'static [Signature]);

struct Row {
    effects: Effects,
    stages: Stages,
    syntax: Syntax,
    spellings: &'static [Spelling],
    meaning: Meaning,
    rule: Option<rules::Rule>,
}

impl Intrinsic {
    /// What an optimizer must respect.
    #[inline]
    pub fn effects(self) -> Effects {
        ROWS[self as usize].effects
    }

    /// Whether it is [pure](Effects::PURE).
    #[inline]
    pub fn is_pure(self) -> bool {
        self.effects().contains(Effects::PURE)
    }

    /// The stages that have it.
    pub fn stages(self) -> Stages {
        ROWS[self as usize].stages
    }

    /// How GLSL writes it.
    pub fn syntax(self) -> Syntax {
        ROWS[self as usize].syntax
    }

    /// Its names in GLSL. The first is its name in the IR.
    pub fn spellings(self) -> &'static [Spelling] {
        ROWS[self as usize].spellings
    }

    /// What it does.
    pub fn meaning(self) -> Meaning {
        ROWS[self as usize].meaning
    }

    pub(crate) fn signatures(self) -> impl Iterator<Item = &'static Signature> {
        self.spellings().iter().flat_map(|&(_, signatures)| signatures)
    }

    /// What it does with the argument at `position`, on which all its signatures agree.
    #[inline]
    pub fn takes(self, position: usize) -> Takes {
        let of = |signature: &'static Signature| {
            let rest = signature.parameters.last().filter(|slot| slot.presence == Presence::Rest);
            signature.parameters.get(position).or(rest)
        };
        // An image may have a sample or not, so the position of a scope tells nothing.
        self.signatures()
            .find_map(of)
            .map(|slot| slot.takes)
            .filter(|&takes| takes != Takes::Ordering)
            .unwrap_or(Takes::Value)
    }

    /// The position of the image or the memory that it loads from, if it is a load.
    pub fn loaded_from(self) -> Option<usize> {
        let loads_texel = matches!(self, Self::ImageLoadLod | Self::SparseImageLoad | Self::SparseImageLoadLod);
        if loads_texel || matches!(self.meaning(), Meaning::Load) {
            Some(0)
        } else {
            (self == Self::MatrixLoad).then_some(1)
        }
    }

    /// Whether the type of its result is not given by its arguments, but by the variable that takes it.
    pub fn states_result(self) -> bool {
        self.signatures().any(|signature| signature.result == Form::Stated)
    }

    /// Its arguments, taken apart into those that it works on and those that say how it orders memory.
    pub fn split_ordering<'a>(self, module: &Module, arguments: &'a [ExprId]) -> (&'a [ExprId], &'a [ExprId]) {
        let may_order = self.effects().contains(Effects::ORDERS_MEMORY) && arguments.len() >= 3;
        let types = || arguments.iter().map(|&argument| module.ty(argument)).collect::<SmallVec<[Type; 8]>>();
        let overload = may_order.then(|| self.overload(&types())).flatten();
        let first = overload.and_then(|it| it.parameters.iter().position(|each| each.takes == Takes::Ordering));
        arguments.split_at(first.unwrap_or(arguments.len()))
    }

    /// Checks what its signatures do not say of `arguments` that fit one, and of a `result`.
    ///
    /// # Errors
    /// The rest of a sentence that starts with its name.
    pub fn check(self, module: &Module, arguments: &[ExprId], result: Type) -> Result<(), &'static str> {
        rules::ordering(self, module, self.split_ordering(module, arguments).1)?;
        ROWS[self as usize].rule.map_or(Ok(()), |rule| rule(&rules::Use { module, arguments, result }))
    }

    /// The overload, of whatever dialect, whose parameters have exactly these types.
    pub fn overload(self, arguments: &[Type]) -> Option<Overload> {
        self.signatures().find_map(|each| each.closest(arguments).filter(|overload| overload.takes_exactly(arguments)))
    }

    /// The name under which `dialect` has it for these arguments. That of an extension comes first.
    pub fn name_in(self, dialect: &Dialect, arguments: &[Type]) -> Option<&'static str> {
        let fits = |signature: &Signature| {
            signature.closest_in(dialect, arguments, None).is_some_and(|overload| overload.takes_exactly(arguments))
        };
        self.spellings()
            .iter()
            .find(|(_, signatures)| signatures.iter().any(fits))
            .map(|&(name, _)| if let Syntax::Overloaded(shared) = self.syntax() { shared } else { name })
    }

    /// The result of a pure intrinsic, if all its arguments are known and define it.
    pub fn fold<'a>(self, arguments: impl Iterator<Item = Option<&'a Constant>>, result: Type) -> Option<Constant> {
        let (true, Meaning::Computes(compute)) = (self.is_pure(), self.meaning()) else { return None };
        let arguments: SmallVec<[Constant; 3]> = arguments.map(Option::<&Constant>::cloned).collect::<Option<_>>()?;
        compute(&Call {
            arguments: &arguments,
            result,
            is_helper: false,
            effects_before: 0,
            lane: 0,
            active: 1,
            subgroup: 1,
        })
        .ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the code that reads the table takes for granted.
    #[test]
    fn every_row_is_sound() {
        for &intrinsic in Intrinsic::ALL {
            let (name, effects) = (intrinsic.name(), intrinsic.effects());

            assert!(!intrinsic.is_pure() || effects == Effects::PURE, "`{name}` is pure, and more");
            let must_stay = Effects::all() - Effects::PURE - Effects::CONVERGENT;
            assert_eq!(effects.intersects(must_stay), effects.contains(Effects::OBSERVABLE), "whether `{name}` may go");
            for signature in intrinsic.signatures() {
                let slots = signature.parameters;
                for (at, slot) in slots.iter().enumerate() {
                    let is_value =
                        matches!(slot.takes, Takes::Value | Takes::Constant(_) | Takes::Ordering | Takes::Declared);
                    let has_its_position = slots[..at].iter().all(|earlier| earlier.presence == Presence::One);
                    assert!(
                        [intrinsic.takes(at), Takes::Ordering].contains(&slot.takes),
                        "the signatures of `{name}` disagree"
                    );
                    assert!(is_value || has_its_position && !intrinsic.is_pure(), "`{name}` cannot take this place");
                }
                let outs = slots.iter().filter(|slot| matches!(slot.takes, Takes::Out | Takes::InOut)).count();
                let results = outs + usize::from(signature.result != Form::Fixed(Type::VOID));
                assert!(results <= 1, "`{name}` gives more than one instruction can");
            }
        }
    }
}
