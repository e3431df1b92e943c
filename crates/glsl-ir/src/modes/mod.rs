//! What is true of a shader as a whole: its `layout(...) in` and `layout(...) out` lines.
//!
//! The checker, the linker, the text form and the GLSL writer know the modes only from their table.

mod table;
pub(crate) mod words;

use std::borrow::Cow;

use glsl_dialect::{Limit, Scope, Site};

pub use self::table::Mode;
use self::table::{ROWS, SPELLINGS, STAGES};
pub use self::words::{DepthLayout, DerivativeGroup, Interlock, Primitive, Spacing, StencilLayout, Winding};
use crate::built_in::Count;
use crate::{Module, Qualifiers, Stage, StageTraits, Storage, Variable};

/// What a mode holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModeValue {
    /// Nothing: the mode is there or not.
    On,
    /// A number.
    Number(u32),
    /// Two numbers.
    Pair(u32, u32),
    /// A number for each axis.
    Size([u32; 3]),
    /// One of some words.
    Word(Cow<'static, str>),
}

/// Which values a mode holds, and how IR text writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `point_mode`.
    Switch,
    /// `(invocations 4)`.
    Single,
    /// `(local_size 8 8 1)`.
    Triple,
    /// `(input_primitive lines)`, with one of these words.
    NamedWord(&'static [&'static str]),
    /// `ccw`: one of these words, without the mode's name.
    BareWord(&'static [&'static str]),
    /// `(blend_support "screen")`, any number of times.
    Strings,
    /// `(xfb_stride 0 16)`, any number of times.
    Pairs,
}

struct Row {
    shape: Shape,
    noun: &'static str,
    needed: &'static [(Scope, &'static str)],
}

impl Mode {
    /// The ids of the specialization constants that give a workgroup's size, by axis.
    pub const LOCAL_SIZE_IDS: [Self; 3] = [Self::LocalSizeXId, Self::LocalSizeYId, Self::LocalSizeZId];

    /// The constant that says whether ray queries heed opacity micromaps.
    pub const OPACITY_MICROMAP_NAME: &str = "gl_EnableOpacityMicromapEXT";

    /// Which values it holds.
    pub fn shape(self) -> Shape {
        ROWS[self as usize].shape
    }

    /// Whether a shader may have it several times, with different values.
    pub fn repeats(self) -> bool {
        matches!(self.shape(), Shape::Strings | Shape::Pairs)
    }

    /// What messages call it.
    pub fn noun(self) -> &'static str {
        ROWS[self as usize].noun
    }

    /// The shaders that cannot do without it, each with what they "must declare".
    pub fn needed_by(self) -> &'static [(Scope, &'static str)] {
        ROWS[self as usize].needed
    }

    /// The layout qualifiers that set it in `stage`. Where there is none it means nothing, and writers pass it over.
    pub fn spellings_in(self, stage: Stage) -> impl Iterator<Item = &'static Spelling> + Clone {
        Spelling::all().filter(move |each| each.mode == self && stage.is_in(each.scope.stages))
    }

    /// Whether it has [spellings in](Self::spellings_in) `stage`.
    #[inline]
    pub fn is_in(self, stage: Stage) -> bool {
        stage.is_in(STAGES[self as usize])
    }

    /// Whether GLSL can give it this value in `stage`, or the stage passes it over.
    pub fn allows(self, stage: Stage, value: &ModeValue) -> bool {
        let is_in_range = |spelling: &Spelling| match (spelling.says(value), spelling.sets) {
            (Some(Some(number)), Sets::Number { least, .. }) => number >= least,
            (Some(Some(number)), Sets::Axis(..)) => number > 0,
            (said, _) => said.is_some(),
        };
        let mut spellings = self.spellings_in(stage).peekable();
        match self.shape() {
            Shape::Triple => spellings.all(is_in_range),
            // A writer says those of the strings that it knows.
            Shape::Strings => true,
            _ => spellings.peek().is_none() || spellings.any(is_in_range),
        }
    }
}

/// What a layout qualifier gives its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sets {
    /// [`ModeValue::On`].
    On,
    /// Its number.
    Number {
        /// The least that it may be.
        least: u32,
        /// The limit on it.
        most: Option<Limit>,
    },
    /// This axis of a size, from 1 to the limit.
    Axis(usize, Limit),
    /// Its own name, less this prefix.
    Word(&'static str),
}

/// A layout qualifier that sets a mode.
#[derive(Debug)]
pub struct Spelling {
    /// The mode.
    pub mode: Mode,
    /// The qualifier's name.
    pub word: &'static str,
    /// The declaration that it stands on.
    pub site: Site,
    /// Where it exists.
    pub scope: Scope,
    /// What it gives the mode.
    pub sets: Sets,
}

impl Spelling {
    /// Those of all modes.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        SPELLINGS.iter()
    }

    /// Whether it is written with `= number`.
    pub fn takes_number(&self) -> bool {
        matches!(self.sets, Sets::Number { .. } | Sets::Axis(..))
    }

    /// The mode's value, if this qualifier with this `number` is all that sets it.
    pub fn value(&self, number: u32) -> ModeValue {
        match self.sets {
            Sets::On => ModeValue::On,
            Sets::Number { .. } => ModeValue::Number(number),
            Sets::Axis(axis, _) => ModeValue::Size(std::array::from_fn(|at| if at == axis { number } else { 1 })),
            Sets::Word(prefix) => ModeValue::Word(self.word[prefix.len()..].into()),
        }
    }

    /// Whether it says `value`, or a part of it; and if so, with which number.
    pub fn says(&self, value: &ModeValue) -> Option<Option<u32>> {
        match (self.sets, value) {
            (Sets::Number { .. }, &ModeValue::Number(number)) => Some(Some(number)),
            (Sets::Axis(axis, _), ModeValue::Size(size)) => Some(Some(size[axis])),
            _ => (self.value(0) == *value).then_some(None),
        }
    }
}

/// The modes that a shader declares, each with its value, in the order of the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Modes(Vec<(Mode, ModeValue)>);

impl Modes {
    /// Each mode with its value. One that [repeats](Mode::repeats) comes once for each.
    pub fn iter(&self) -> impl Iterator<Item = (Mode, &ModeValue)> {
        self.0.iter().map(|(mode, value)| (*mode, value))
    }

    /// The values of `mode`.
    pub fn values(&self, mode: Mode) -> impl Iterator<Item = &ModeValue> {
        self.iter().filter(move |&(each, _)| each == mode).map(|(_, value)| value)
    }

    /// The first value of `mode`.
    pub fn get(&self, mode: Mode) -> Option<&ModeValue> {
        self.values(mode).next()
    }

    /// Whether `mode` is declared.
    pub fn has(&self, mode: Mode) -> bool {
        self.get(mode).is_some()
    }

    /// Gives `mode` this value; or one more, if it [repeats](Mode::repeats).
    pub fn set(&mut self, mode: Mode, value: ModeValue) {
        if !mode.repeats() {
            self.remove(mode);
        }
        self.0.insert(self.0.partition_point(|&(each, _)| each <= mode), (mode, value));
    }

    /// Like [`set`](Self::set), but fails if that would contradict the value so far, and adds no value twice.
    #[must_use]
    pub fn declare(&mut self, mode: Mode, value: ModeValue) -> bool {
        if self.values(mode).any(|earlier| *earlier == value) {
            return true;
        }
        let agrees = mode.repeats() || !self.has(mode);
        if agrees {
            self.set(mode, value);
        }
        agrees
    }

    /// Takes `mode` away, and says whether it was there.
    pub fn remove(&mut self, mode: Mode) -> bool {
        let was_there = self.has(mode);
        self.0.retain(|&(each, _)| each != mode);
        was_there
    }

    /// The value of a mode that holds a number.
    pub fn number(&self, mode: Mode) -> Option<u32> {
        self.get(mode).map(|value| match *value {
            ModeValue::Number(number) => number,
            _ => unreachable!("`{}` holds no number", mode.name()),
        })
    }

    /// The value of a mode that holds a size.
    pub fn size(&self, mode: Mode) -> Option<[u32; 3]> {
        self.get(mode).map(|value| match *value {
            ModeValue::Size(size) => size,
            _ => unreachable!("`{}` holds no size", mode.name()),
        })
    }

    /// The values of a mode that holds words.
    pub fn words(&self, mode: Mode) -> impl Iterator<Item = &str> {
        self.values(mode).map(move |value| match value {
            ModeValue::Word(word) => &**word,
            _ => unreachable!("`{}` holds no word", mode.name()),
        })
    }

    /// The value of a mode that holds a word, as the variant that `from_name` finds for it.
    pub fn word<T>(&self, mode: Mode, from_name: fn(&str) -> Option<T>) -> Option<T> {
        self.words(mode).next().map(|word| from_name(word).expect("a mode holds only the words of its shape"))
    }

    /// The value of a mode that holds a primitive.
    pub fn primitive(&self, mode: Mode) -> Option<Primitive> {
        self.word(mode, Primitive::from_name)
    }

    /// The size of a workgroup, which is one invocation unless it is declared.
    pub fn local_size(&self) -> [u32; 3] {
        self.size(Mode::LocalSize).unwrap_or([1; 3])
    }

    /// `local_size_x_id` and the like.
    pub fn local_size_ids(&self) -> [Option<u32>; 3] {
        Mode::LOCAL_SIZE_IDS.map(|mode| self.number(mode))
    }

    /// Transform feedback buffers, each with the `xfb_stride` that is declared for it.
    pub fn xfb_strides(&self) -> impl Iterator<Item = (u32, u32)> {
        self.values(Mode::XfbStride).map(|value| match *value {
            ModeValue::Pair(buffer, stride) => (buffer, stride),
            _ => unreachable!("`xfb_stride` holds pairs"),
        })
    }

    /// Replaces the [strides](Self::xfb_strides).
    pub fn set_xfb_strides(&mut self, strides: impl IntoIterator<Item = (u32, u32)>) {
        self.remove(Mode::XfbStride);
        strides.into_iter().for_each(|(buffer, stride)| self.set(Mode::XfbStride, ModeValue::Pair(buffer, stride)));
    }
}

impl Module {
    /// The length that the modes give to a variable that [must be an array](Variable::is_arrayed_in).
    pub fn declared_length(&self, Variable { storage, decorations, .. }: &Variable) -> Option<u32> {
        let is_indices = decorations.built_in.is_some_and(|built_in| built_in.count() == Count::Primitives);
        if decorations.has(Qualifiers::PER_VERTEX) {
            Some(Primitive::Triangles.vertices())
        } else if !self.stage.has(storage.arrayed_by()) {
            None
        } else if is_indices || decorations.has(Qualifiers::PER_PRIMITIVE) {
            self.modes.number(Mode::OutputPrimitives)
        } else if *storage == Storage::Output {
            self.modes.number(Mode::OutputVertices)
        } else if self.stage.has(StageTraits::PATCHES) {
            None
        } else {
            self.modes.primitive(Mode::InputPrimitive).map(Primitive::vertices)
        }
    }

    /// What a linked shader of this stage and dialect "must declare", and does not.
    pub fn missing_modes(&self) -> impl Iterator<Item = (Mode, &'static str)> {
        let dialect = self.dialect();
        let undeclared =
            Mode::ALL.iter().copied().filter(|&mode| !mode.needed_by().is_empty() && !self.modes.has(mode));
        undeclared.flat_map(move |mode| {
            let needs = mode.needed_by().iter().filter(move |(scope, _)| dialect.is_in(scope));
            needs.map(move |&(_, what)| (mode, what))
        })
    }
}
