//! A preshader as a list of scalar steps, and how the CPU runs it. Each operation is its row's own function.

use glsl_ir::ops::{Lane, Meaning};
use glsl_ir::{Component, Op, Scalar};

use super::choose::Results;
use super::scalars::{Node, Scalars};
use super::{VECTOR_SIZE, WORD_SIZE};
use crate::reflect::PreshaderRange;

/// A program without branches. Its values are numbered: the constants, then the loads, then the operations.
#[derive(Clone, Debug, Default)]
pub struct Tape {
    /// It starts with a zero of each scalar, by its place in [`Scalar::ALL`].
    pub(super) constants: Vec<Component>,
    pub(super) loads: Vec<Load>,
    pub(super) operations: Vec<Operation>,
    /// The value of each word of the results.
    pub(super) results: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Load {
    /// The position of its buffer among the preshader's reads.
    pub source: usize,
    pub offset: u32,
    pub scalar: Scalar,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Operation {
    pub op: Op,
    pub scalar: Scalar,
    /// Zeros of `scalar` follow the last.
    pub operands: [u32; 4],
    function: fn(Lane) -> Component,
    /// Whether a subnormal result becomes zero, as on a GPU. What only moves bits keeps them.
    flushes: bool,
}

fn function_of(op: Op) -> fn(Lane) -> Component {
    match op.row().meaning {
        Meaning::Each(each) => each,
        _ if op == Op::Bitcast => |[word, to, ..]| Component { bits: word.bits, ..to },
        _ => unreachable!("`{}` has been expanded", op.name()),
    }
}

impl Tape {
    /// The steps that `results` need, and the parts of `buffers` that they read.
    pub(super) fn new(
        scalars: &Scalars,
        results: &Results,
        buffers: Vec<PreshaderRange>,
    ) -> (Self, Vec<PreshaderRange>) {
        let mut nodes = scalars.closure(results.vectors.iter().flatten().copied());
        nodes.sort_by_key(|&id| match scalars[id].node {
            Node::Constant(_) => (0, 0, 0),
            Node::Load { source, offset } => (1, source, offset),
            Node::Operation(..) => (2, 0, 0),
        });
        let constants = Scalar::ALL.iter().map(|&scalar| Component { scalar, bits: 0 }).collect();
        let (mut tape, mut reads) = (Self { constants, ..Self::default() }, Vec::<PreshaderRange>::new());
        let (mut numbers, mut last_source) = (scalars.values.side_table(0), None);
        for (id, number) in nodes.into_iter().zip(Scalar::ALL.len() as u32..) {
            numbers[id] = number;
            let scalar = scalars[id].scalar;
            match scalars[id].node {
                Node::Constant(bits) => tape.constants.push(Component { scalar, bits }),
                Node::Load { source, offset } => {
                    if last_source.replace(source) != Some(source) {
                        reads.push(PreshaderRange { offset, ..buffers[source as usize].clone() });
                    }
                    let source = reads.len() - 1;
                    reads[source].size = offset + WORD_SIZE - reads[source].offset;
                    tape.loads.push(Load { source, offset, scalar });
                }
                Node::Operation(op, ref operands) => {
                    let operands = std::array::from_fn(|at| operands.get(at).map_or(scalar as u32, |&id| numbers[id]));
                    let flushes = scalar == Scalar::F32 && !matches!(op, Op::Csel | Op::Bitcast | Op::Neg | Op::Abs);
                    tape.operations.push(Operation { op, scalar, operands, function: function_of(op), flushes });
                }
            }
        }
        for vector in &results.vectors {
            let lanes = 0..(VECTOR_SIZE / WORD_SIZE) as usize;
            tape.results.extend(lanes.map(|lane| vector.get(lane).map_or(Scalar::U32 as u32, |&id| numbers[id])));
        }
        (tape, reads)
    }

    /// Computes the results. The caller has checked that each buffer holds what is read of it.
    pub fn run(&self, buffers: &[&[u8]], results: &mut [u8]) {
        let mut values = Vec::with_capacity(self.constants.len() + self.loads.len() + self.operations.len());
        values.extend_from_slice(&self.constants);
        values.extend(self.loads.iter().map(|&Load { source, offset, scalar }| {
            let word = buffers[source][offset as usize..].first_chunk().expect("the buffer is long enough");
            Component { scalar, bits: u32::from_ne_bytes(*word).into() }
        }));
        for &Operation { operands, function, flushes, .. } in &self.operations {
            let value = function(operands.map(|number| values[number as usize]));
            values.push(if flushes && f32::from_bits(value.bits as u32).is_subnormal() {
                value.flushed()
            } else {
                value
            });
        }
        for (word, &number) in results.as_chunks_mut().0.iter_mut().zip(&self.results) {
            *word = (values[number as usize].bits as u32).to_ne_bytes();
        }
    }
}
