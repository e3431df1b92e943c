//! Intrinsics whose result depends on the arguments of the other invocations that run them.

use smallvec::SmallVec;

use super::evaluate::Cells;
use super::group::QUAD;
use super::{Cause, Cell, Machine, Ran, first_cause};
use crate::intrinsic::{Collective, Lanes, Scan, lanes_below, lanes_in};
use crate::{Component, Constant, ExprId, Type, VarId};

impl Machine<'_> {
    /// Runs one in all active invocations at once.
    pub(super) fn collective(&mut self, collective: Collective, arguments: &[ExprId], result: VarId) -> Ran {
        let ty = self.module.ty(arguments[0]);
        // For each lane, the components of the first argument and then those of the others.
        let mut values = vec![Cells::new(); self.subgroup_size()];
        self.for_each_active(|machine| {
            machine.evaluate_all(arguments)?;
            values[machine.lane()] = Cells::from_slice(&machine.stack);
            Ok(())
        })?;
        self.for_each_active(|machine| {
            let cells = machine.share_of(collective, &values, ty, machine.module[result].ty);
            machine.burn(machine.active.count_ones() as usize - 1)?;
            machine.stack.extend(cells);
            machine.set(result, 0)
        })
    }

    /// What the current invocation gets.
    fn share_of(&self, collective: Collective, values: &[Cells], ty: Type, result: Type) -> Cells {
        let (own, active, size) = (self.lane(), self.active, ty.components());
        let second = values[own].get(size).copied().unwrap_or(Cell::new(0));
        let component = |cell: &Cell| Component { scalar: ty.scalar(), bits: cell.bits };
        let anywhere = || lanes_in(active).find_map(|lane| first_cause(&values[lane]));
        let read = |lane: i64| {
            let value = lanes_in(active).find(|&it| it as i64 == lane).map(|lane| &values[lane]);
            let missing = value.is_none().then_some(Cause::OutOfRange);
            let spoil = |cell: &Cell| Cell { undefined: cell.undefined.or(second.undefined).or(missing), ..*cell };
            value.unwrap_or(&values[own])[..size].iter().map(spoil).collect()
        };
        match collective {
            Collective::Reads(source) => {
                read(source(own as i64, second.bits as i64).unwrap_or(active.trailing_zeros().into()))
            }
            Collective::Rotates => {
                let cluster = values[own].get(size + 1).map_or(self.subgroup_size() as u64, |cell| cell.bits);
                let place = own as u64 % cluster;
                read((own as u64 - place + (place + second.bits) % cluster) as i64)
            }
            Collective::Swizzles(source) => {
                let pattern: SmallVec<[i64; 4]> = values[own][size..].iter().map(|cell| cell.bits as i64).collect();
                let lane = source(own as i64, &pattern);
                if lanes_in(active).any(|it| it as i64 == lane) {
                    read(lane)
                } else {
                    Cells::from_elem(Cell::new(0), size)
                }
            }
            Collective::Reduces(scan, combine, identity) => {
                let lanes = active & lanes_of(scan, own, second.bits as usize);
                let join = |a: Cell, b: Cell| Cell {
                    bits: combine(component(&a), &[component(&b)]).bits,
                    undefined: a.undefined.or(b.undefined),
                };
                let reduce = |at: usize| lanes_in(lanes).map(|lane| values[lane][at]).reduce(join);
                (0..size).map(|at| reduce(at).unwrap_or(Cell::new(identity(ty.scalar()).bits))).collect()
            }
            Collective::AllEqual => {
                let mut all = lanes_in(active).map(|lane| values[lane].iter().map(component));
                let first: SmallVec<[Component; 4]> = all.next().expect("this invocation is active").collect();
                let is_equal = all.all(|other| other.eq(first.iter().copied()));
                Cells::from_elem(Cell { bits: is_equal.into(), undefined: anywhere() }, 1)
            }
            Collective::Ballot => {
                let votes = lanes_in(active).fold(0, |votes, lane| votes | Lanes::from(values[lane][0].bits) << lane);
                let ballot = Constant::of_lanes(result, votes);
                ballot.bits.iter().map(|&bits| Cell { bits, undefined: anywhere() }).collect()
            }
        }
    }
}

fn lanes_of(scan: Scan, own: usize, cluster: usize) -> Lanes {
    match scan {
        Scan::All => Lanes::MAX,
        Scan::Inclusive => lanes_below(own + 1),
        Scan::Exclusive => lanes_below(own),
        Scan::Clustered => lanes_below(cluster) << (own - own % cluster.max(1)),
        Scan::Quad => lanes_of(Scan::Clustered, own, QUAD),
    }
}
