//! What an intrinsic does, as the interpreter runs it.

use crate::interpret::Cause;
use crate::{Component, Constant, Op, Scalar, Type};

/// What an intrinsic does. *Its memory* is the place, texel or atomic counter that its first arguments name.
#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    /// Nothing that shows where memory is never out of date.
    Nothing,
    /// Waits for all invocations of the workgroup or patch, or of the scope that it names.
    Barrier,
    /// Gives its first argument.
    First,
    /// Gives something of the first arguments of all invocations in the subgroup that run it.
    Together(Collective),
    /// Gives this as its result, or in its `out` argument; or says why that is undefined, as it is if any argument is.
    Computes(Compute),
    /// Works on cooperative matrices.
    Cooperative(Cooperative),
    /// Gives what its memory holds.
    Load,
    /// Stores its last argument in its memory.
    Store,
    /// Does both.
    Exchange,
    /// Gives what its memory holds, and stores this function of that and of its other arguments.
    Atomic(Update),
    /// The same, but gives what it stores.
    AtomicThenLoad(Update),
    /// Gives the length of its array.
    Length,
    /// Prints its arguments.
    Print,
    /// Emits a vertex, to the stream that its argument names or else to stream 0.
    Emit,
    /// Ends a primitive there.
    EndPrimitive,
    /// Drops the fragment.
    Discard,
    /// What only a device can do, such as tracing a ray. The interpreter refuses it.
    Unmodelled,
}

/// Makes a result of the values of the arguments.
pub type Compute = fn(&Call<'_>) -> Result<Constant, Cause>;

/// What an intrinsic does with cooperative matrices. Its arguments are as in GLSL.
#[derive(Clone, Copy, Debug)]
pub enum Cooperative {
    /// Applies this to each component.
    Componentwise(Op),
    /// Gives how many components each invocation holds.
    Length,
    /// Reads a matrix from an array.
    Load,
    /// Writes one there.
    Store,
    /// Adds the product of two matrices to a third.
    MulAdd,
    /// Swaps rows and columns.
    Transpose,
    /// Combines components with a function of the shader.
    Reduce,
    /// Calls a function of the shader on each component.
    PerElement,
}

/// Combines a value with further ones.
pub type Update = fn(Component, &[Component]) -> Component;

/// What a subgroup operation makes of the values of the active invocations.
#[derive(Clone, Copy, Debug)]
pub enum Collective {
    /// The value of one. This names it by the own lane and the second argument, or else it is the first.
    Reads(fn(i64, i64) -> Option<i64>),
    /// The value of the one that lies as many lanes on as the second argument says, counted round the subgroup, or
    /// round a cluster whose size is the third.
    Rotates,
    /// The value of the one that this names by the own lane and the second argument, or zero if that is not active.
    Swizzles(fn(i64, &[i64]) -> i64),
    /// Some of them combined, or the identity if those are none.
    Reduces(Scan, Update, fn(Scalar) -> Component),
    /// Whether all are equal.
    AllEqual,
    /// A bit for each that is true.
    Ballot,
}

/// The invocations whose values a reduction takes.
#[derive(Clone, Copy, Debug)]
pub enum Scan {
    /// All that are active.
    All,
    /// Those up to and with the own.
    Inclusive,
    /// Those before the own.
    Exclusive,
    /// Those of the own cluster, whose size is the second argument.
    Clustered,
    /// Those of the own quad.
    Quad,
}

/// A set of the invocations of a subgroup, with a bit for each.
pub type Lanes = u128;

/// The first `count` lanes.
pub(crate) fn lanes_below(count: usize) -> Lanes {
    if count < Lanes::BITS as usize { (1 << count) - 1 } else { Lanes::MAX }
}

/// The lanes of a set, in rising order.
#[inline]
pub(crate) fn lanes_in(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lowest)
    })
}

impl Constant {
    /// A ballot of type `ty`.
    pub(crate) fn of_lanes(ty: Type, lanes: Lanes) -> Self {
        let word = |at: usize| Component::from_bits(ty.scalar(), (lanes >> (32 * at)) as u64).bits;
        Self { ty, bits: (0..ty.components()).map(word).collect() }
    }
}

/// All that [`Meaning::Computes`] may depend on.
pub struct Call<'a> {
    /// The values of the arguments, but for an `out` one.
    pub arguments: &'a [Constant],
    /// The type of what it gives.
    pub result: Type,
    /// Whether the fragment has been dropped.
    pub is_helper: bool,
    /// How many [observable](super::Effects::OBSERVABLE) intrinsics have run. No optimizing changes that number.
    pub effects_before: u64,
    /// The invocation's place in its subgroup.
    pub lane: usize,
    /// The invocations of the subgroup that run it.
    pub active: Lanes,
    /// All that a subgroup has room for.
    pub subgroup: Lanes,
}

impl Call<'_> {
    /// The first component of the argument at `position`.
    pub fn scalar(&self, position: usize) -> Component {
        self.arguments[position].component(0)
    }

    /// The lanes of the subgroup that the first argument, a ballot, names.
    pub fn ballot(&self) -> Lanes {
        self.arguments[0].bits.iter().rev().fold(0, |lanes, &word| lanes << 32 | Lanes::from(word)) & self.subgroup
    }

    /// How many of those are among the first `count`.
    pub fn count_ballot_below(&self, count: usize) -> Result<Constant, Cause> {
        self.give((self.ballot() & lanes_below(count)).count_ones().into())
    }

    /// A result that has the low bits of `bits` in its first component, and zero in any other.
    pub fn give(&self, bits: u64) -> Result<Constant, Cause> {
        let mut result = Constant::number(self.result, 0.0);
        result.bits[0] = Component::from_bits(self.result.scalar(), bits).bits;
        Ok(result)
    }
}

pub(super) fn zero(scalar: Scalar) -> Component {
    Component::from_bits(scalar, 0)
}

pub(super) fn unit(scalar: Scalar) -> Component {
    Component::from(1).convert(scalar)
}

pub(super) fn all_ones(scalar: Scalar) -> Component {
    !zero(scalar)
}

pub(super) fn highest(scalar: Scalar) -> Component {
    if scalar.is_float() {
        return Component::from_float(scalar, f64::INFINITY);
    }
    Component::from_bits(scalar, all_ones(scalar).bits >> u32::from(scalar.is_signed()))
}

pub(super) fn lowest(scalar: Scalar) -> Component {
    if scalar.is_float() { -highest(scalar) } else { !highest(scalar) }
}

/// The pairs of components that an integer dot product multiplies. A scalar is four bytes, the lowest first.
fn factors(call: &Call<'_>) -> impl Iterator<Item = (i128, i128)> {
    let lanes = |argument: &Constant| -> Vec<i128> {
        if argument.ty.is_vector() {
            return argument.components().map(Component::int).collect();
        }
        let byte = if argument.ty.scalar().is_signed() { Scalar::I8 } else { Scalar::U8 };
        (0..4).map(|at| Component::from_bits(byte, argument.bits[0] >> (8 * at)).int()).collect()
    };
    lanes(&call.arguments[0]).into_iter().zip(lanes(&call.arguments[1]))
}

pub(super) fn wrapping_dot(call: &Call<'_>) -> Result<Constant, Cause> {
    call.give(factors(call).fold(0, |sum: i128, (a, b)| sum.wrapping_add(a.wrapping_mul(b))) as u64)
}

pub(super) fn saturating_dot(call: &Call<'_>) -> Result<Constant, Cause> {
    saturating_sum(factors(call), call.scalar(2).int(), call.result.scalar()).map(Constant::from)
}

/// Adds products to `addend`. Only that last addition saturates. The others may come in any order, and none may overflow.
pub(crate) fn saturating_sum(
    factors: impl Iterator<Item = (i128, i128)>,
    addend: i128,
    scalar: Scalar,
) -> Result<Component, Cause> {
    let (least, most) = (lowest(scalar).int(), highest(scalar).int());
    let (mut below, mut above) = (0_i128, 0_i128);
    for product in factors.map(|(a, b)| a.saturating_mul(b)) {
        (below, above) = (below.saturating_add(product.min(0)), above.saturating_add(product.max(0)));
    }
    if below < least || above > most {
        return Err(Cause::Overflow);
    }
    Ok(Component::from_bits(scalar, (below + above + addend).clamp(least, most) as u64))
}

/// The face of a cube that the first argument points to, and where it meets it. At an edge, z wins over y, and y over x.
fn cube_face(call: &Call<'_>) -> Result<(u8, [f64; 2]), Cause> {
    let [x, y, z] = [0, 1, 2].map(|at| call.arguments[0].component(at).float());
    let major = x.abs().max(y.abs()).max(z.abs());
    if major == 0.0 || !(x + y + z).is_finite() {
        return Err(Cause::OutOfRange);
    }
    let faces = [(x, [-z, -y]), (-x, [z, -y]), (y, [x, z]), (-y, [x, -z]), (z, [x, -y]), (-z, [-x, -y])];
    let face = faces.iter().rposition(|&(along, _)| along == major).expect("one axis is the longest");
    Ok((face as u8, faces[face].1.map(|across| 0.5 * across / major + 0.5)))
}

pub(super) fn cube_face_index(call: &Call<'_>) -> Result<Constant, Cause> {
    Ok(f32::from(cube_face(call)?.0).into())
}

pub(super) fn cube_face_coordinate(call: &Call<'_>) -> Result<Constant, Cause> {
    let bits = cube_face(call)?.1.map(|it| Component::from_float(Scalar::F32, it).bits);
    Ok(Constant { ty: call.result, bits: bits.into_iter().collect() })
}

/// `saturatedConvertEXT`.
pub(super) fn saturated(call: &Call<'_>) -> Result<Constant, Cause> {
    let bits = call.arguments[0].components().map(|value| value.saturate(call.result.scalar()).bits);
    Ok(Constant { ty: call.result, bits: bits.collect() })
}

/// The four bits of each component that start at the second argument.
pub(super) fn extracted(call: &Call<'_>) -> Result<Constant, Cause> {
    let offset = Some(call.scalar(1).bits).filter(|&offset| offset <= 4).ok_or(Cause::OutOfRange)?;
    Ok(Constant { ty: call.result, bits: call.arguments[0].bits.iter().map(|bits| bits >> offset & 0xF).collect() })
}

/// A device may round on the way too.
pub(super) fn float_dot(call: &Call<'_>) -> Result<Constant, Cause> {
    let products =
        call.arguments[0].components().zip(call.arguments[1].components()).map(|(a, b)| a.float() * b.float());
    Ok(Component::from_float(call.result.scalar(), products.sum()).into())
}
