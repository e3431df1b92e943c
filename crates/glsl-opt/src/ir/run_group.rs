//! The interpreter, for invocations that run together.

use std::fmt;

use glsl_ir::interpret::{self, Member, Value};
use glsl_ir::{Component, Scalar};

use super::run::scalars;
use super::{Constant, Inputs, Outcome};
use crate::{Error, Shader};

/// The invocations that [`Shader::run_group`] runs: a workgroup or a patch of the size that the shader declares, or
/// fragments in quads that lie side by side, or vertices. Of the last two there are as many as it takes to reach the
/// last one that is given anything.
#[derive(Clone, Debug, Default)]
pub struct Group(interpret::Group);

impl Group {
    /// A power of two from 4 to 128. The default is 32.
    pub fn set_subgroup_size(&mut self, size: u32) -> &mut Self {
        self.0.subgroup_size = size;
        self
    }

    /// Gives a value to an input of one invocation, over any that [`Inputs::set`] gives to all.
    pub fn set(&mut self, invocation: u16, name: &str, value: impl Into<Constant>) -> &mut Self {
        let component = |&bits: &u64| Some(Component { scalar: Scalar::U64, bits });
        self.member(invocation).values.insert(name.into(), Value(value.into().bits().iter().map(component).collect()));
        self
    }

    /// Makes a fragment a helper from the start, as one outside its primitive is.
    pub fn set_helper(&mut self, invocation: u16) -> &mut Self {
        self.member(invocation).is_helper = true;
        self
    }

    fn member(&mut self, invocation: u16) -> &mut Member {
        let (members, index) = (&mut self.0.members, usize::from(invocation));
        members.resize_with(members.len().max(index + 1), Member::default);
        &mut members[index]
    }
}

/// What [`Shader::run_group`] left behind, and what it touched. It displays as an [`Outcome`] does, with the number of
/// the invocation before each of its lines.
#[derive(Clone, Debug)]
pub struct GroupOutcome {
    seen: interpret::Observation,
    common: Outcome,
}

/// A read or write of memory that is `volatile`, `coherent` or `shared`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Access<'a> {
    /// The invocation that made it.
    pub invocation: usize,
    /// The variable, or the member of a block, that it lies in.
    pub name: &'a str,
    /// Whether it writes. An atomic operation is a read and then a write.
    pub is_write: bool,
    /// Whether the memory is `volatile`.
    pub is_volatile: bool,
}

impl GroupOutcome {
    /// How many invocations ran.
    pub fn invocation_count(&self) -> usize {
        self.seen.invocations.len()
    }

    /// An output of one invocation, as [`Outcome::value`] gives it.
    pub fn output(&self, invocation: usize, name: &str) -> Option<Vec<Option<Constant>>> {
        self.seen.invocations.get(invocation)?.outputs.get(name).map(scalars)
    }

    /// Whether a fragment was discarded, or is a helper.
    pub fn is_discarded(&self, invocation: usize) -> bool {
        self.seen.invocations.get(invocation).is_some_and(|results| results.discarded)
    }

    /// What belongs to no one invocation: the buffers, and the first use of something undefined.
    pub fn common(&self) -> &Outcome {
        &self.common
    }

    /// The blocks, textures and images that were read or written, as in `Lights`, `picture` and `Layer[3]`. A block
    /// goes by the name of its type.
    pub fn descriptors(&self) -> impl Iterator<Item = &str> {
        self.seen.descriptors.iter().map(String::as_str)
    }

    /// Each access to memory that is `volatile`, `coherent` or `shared`, in order.
    pub fn accesses(&self) -> impl Iterator<Item = Access<'_>> {
        self.seen.accesses.iter().map(|&interpret::Access { invocation, ref name, is_write, is_volatile, .. }| Access {
            invocation,
            name,
            is_write,
            is_volatile,
        })
    }

    /// Whether the shader runs for each sample, and not for each fragment.
    pub fn runs_per_sample(&self) -> bool {
        self.seen.runs_per_sample
    }
}

impl fmt::Display for GroupOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seen.fmt(f)
    }
}

impl Shader {
    /// Runs a group of invocations in step, with real barriers, subgroup operations and derivatives. They share the
    /// fuel.
    ///
    /// ```
    /// use glsl_opt::ir::{Group, Inputs};
    /// use glsl_opt::{Compiler, Source};
    ///
    /// let text = "#version 450
    ///     layout(location = 0) out float slope;
    ///     void main() { slope = dFdx(gl_FragCoord.x * 3.0); }";
    /// let shader = Compiler::default().compile(&Source::new("a.frag", text))?;
    /// let outcome = shader.run_group(&Inputs::default(), &Group::default())?;
    /// assert_eq!(outcome.invocation_count(), 4);
    /// assert_eq!(outcome.output(2, "slope"), Some(vec![Some(3.0.into())]));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Shader::run`], and if there is no subgroup of that size.
    pub fn run_group(&self, inputs: &Inputs, group: &Group) -> Result<GroupOutcome, Error> {
        let seen = interpret::observe(&self.ir.internal, &inputs.0, Some(&group.0));
        let seen = seen.map_err(|error| super::invalid(error.to_string()))?;
        Ok(GroupOutcome { common: Outcome::new(seen.common.clone(), self), seen })
    }
}
