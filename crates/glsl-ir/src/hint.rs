//! Control-flow attributes: what the source asks of a branch or a loop, and what it promises of a loop.

named_enum! {
    /// An attribute of a branch, a loop or a function.
    Hint in public_hint { Flatten "flatten", DontFlatten "dont_flatten", Unroll "unroll", DontUnroll "dont_unroll",
        Inline "inline", DontInline "noinline", }
}

macro_rules! promises {
    ($($(#[$doc:meta])* $name:ident $text:literal $least:expr;)*) => {
        named_enum! {
            /// An attribute that tells the driver something about a loop. A loop may have several.
            Promise { $($(#[$doc])* $name $text,)* }
        }

        impl Promise {
            /// The least number that it takes, if it takes one.
            pub const fn least(self) -> Option<u32> {
                match self {
                    $(Self::$name => $least,)*
                }
            }
        }
    };
}

promises! {
    /// No round depends on another.
    DependencyInfinite "dependency_infinite" None;
    /// No round depends on one that is fewer than this many before it.
    DependencyLength "dependency_length" Some(1);
    /// It runs at least this many rounds.
    MinIterations "min_iterations" Some(0);
    /// It runs at most this many.
    MaxIterations "max_iterations" Some(0);
    /// Its rounds are a multiple of this.
    IterationMultiple "iteration_multiple" Some(1);
    /// This many rounds are best taken out of it.
    PeelCount "peel_count" Some(0);
    /// It is best unrolled by this factor.
    PartialCount "partial_count" Some(0);
}

/// The attributes of a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoopHints {
    /// Whether to unroll it.
    pub unrolling: Option<Hint>,
    /// A bit for each [`Promise`] that it has.
    present: u16,
    numbers: [u32; Promise::ALL.len()],
}

impl LoopHints {
    /// Adds a promise, with its number if it takes one.
    pub fn promise(&mut self, promise: Promise, number: Option<u32>) {
        assert_eq!(number.is_some(), promise.least().is_some(), "a promise has a number if its row says so");
        self.present |= 1 << promise as u16;
        self.numbers[promise as usize] = number.unwrap_or_default();
    }

    /// Its promises in the order of their table, each with its number if it takes one.
    pub fn promises(self) -> impl Iterator<Item = (Promise, Option<u32>)> {
        let present = Promise::ALL.iter().copied().filter(move |&promise| self.present >> promise as u16 & 1 != 0);
        present.map(move |promise| (promise, promise.least().map(|_| self.numbers[promise as usize])))
    }
}
