//! Chooses the scalars that are worth a load, and packs them into vectors of results.

use std::cmp::Reverse;

use glsl_ir::Scalar;
use hashbrown::HashMap;

use super::VECTOR_SIZE;
use super::find::Site;
use super::scalars::{Components, Node, NodeId, Scalars};
use super::sources::Purpose;

/// What a component of a position must cost. Each is judged alone, so it must be worth a part of [`MIN_GAIN`].
const MIN_POSITION_COST: u32 = 4;

/// What a shader must save in all, to make up for fetching one more descriptor and waiting for one more load.
const MIN_GAIN: u32 = 6;

/// A loop is taken to go round 4 times, up to this depth.
const MAX_WEIGHED_LOOPS: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub vector: u32,
    pub lane: u8,
}

#[derive(Default)]
pub(super) struct Results {
    /// The one to four scalars of each vector.
    pub vectors: Vec<Components>,
    pub slots: HashMap<NodeId, Slot>,
}

impl Results {
    /// Finds lanes of one vector for those of `nodes` that have none, and says whether there was room.
    fn place(&mut self, nodes: &[NodeId], most_vectors: usize) -> bool {
        let mut new = Components::new();
        for node in nodes.iter().filter(|&node| !self.slots.contains_key(node)) {
            if !new.contains(node) {
                new.push(*node);
            }
        }
        let vector = self.vectors.iter().position(|taken| taken.len() + new.len() <= 4).unwrap_or(self.vectors.len());
        if vector >= most_vectors {
            return false;
        }
        self.vectors.resize(self.vectors.len().max(vector + 1), Components::new());
        for node in new {
            self.slots.insert(node, Slot { vector: vector as u32, lane: self.vectors[vector].len() as u8 });
            self.vectors[vector].push(node);
        }
        true
    }
}

/// The components of one column of a site that are worth a load.
struct Candidate {
    site: usize,
    /// A bit for each, by its position in the site.
    mask: u16,
    nodes: Components,
}

/// The results within `limit` bytes, and each site that reads some, with a bit for each component that does.
pub(super) fn choose<'s>(scalars: &Scalars, sites: &'s [Site], limit: u32) -> (Results, Vec<(&'s Site, u16)>) {
    let mut candidates = candidates(scalars, sites);
    // Positions come first, and in an order that nothing else in the shader has a part in.
    candidates.sort_by_cached_key(|Candidate { site, nodes, .. }| {
        let dearest = nodes.iter().map(|&id| (scalars[id].cost, scalars[id].digest)).max();
        let is_other = sites[*site].purpose == Purpose::Other;
        (is_other, Reverse(if is_other { sites[*site].loops } else { 0 }), Reverse(dearest))
    });
    let mut results = Results::default();
    candidates.retain(|candidate| results.place(&candidate.nodes, (limit / VECTOR_SIZE) as usize));
    let has_position = candidates.first().is_some_and(|first| sites[first.site].purpose == Purpose::Position);
    if !has_position && gain(scalars, sites, &candidates) < MIN_GAIN {
        candidates.clear();
    }
    let mut masks = vec![0; sites.len()];
    candidates.iter().for_each(|candidate| masks[candidate.site] |= candidate.mask);
    (results, sites.iter().zip(masks).filter(|&(_, mask)| mask != 0).collect())
}

fn candidates(scalars: &Scalars, sites: &[Site]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (at, site) in sites.iter().enumerate() {
        let least = if site.purpose == Purpose::Position { MIN_POSITION_COST } else { 1 };
        // Reading a `bool` takes a comparison.
        let is_worth = |id: NodeId| scalars[id].cost >= least + u32::from(scalars[id].scalar == Scalar::Bool);
        for (column, nodes) in site.components.chunks(site.rows).enumerate() {
            let mut candidate = Candidate { site: at, mask: 0, nodes: Components::new() };
            for (row, &id) in nodes.iter().enumerate().filter(|&(_, &id)| is_worth(id)) {
                candidate.mask |= 1 << (column * site.rows + row);
                candidate.nodes.push(id);
            }
            candidates.extend((candidate.mask != 0).then_some(candidate));
        }
    }
    candidates
}

/// The machine operations that the shader saves.
fn gain(scalars: &Scalars, sites: &[Site], chosen: &[Candidate]) -> u32 {
    let own_cost = |id: NodeId| match scalars[id].node {
        Node::Operation(op, _) => u32::from(op.row().cost),
        Node::Constant(_) | Node::Load { .. } => 0,
    };
    let nodes = scalars.closure(chosen.iter().flat_map(|candidate| candidate.nodes.iter().copied()));
    let loops = chosen.iter().map(|candidate| sites[candidate.site].loops).min().unwrap_or(0);
    nodes.into_iter().map(own_cost).fold(0, u32::saturating_add).saturating_mul(1 << (2 * loops.min(MAX_WEIGHED_LOOPS)))
}
