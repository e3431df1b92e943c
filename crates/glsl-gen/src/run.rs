//! Runs a program in the interpreter, stage after stage.

use std::collections::BTreeSet;

use glsl_ir::interpret::{self, Access, Event, Group, Inputs, Member, Observation, Undefined, Value, Values};
use glsl_ir::{Layout, Module, Storage};
use glsl_opt::Stage;

use crate::generate::{LINKED_VERTICES, VERTICES};
use crate::number::Number;
use crate::program::{Varying, value};
use crate::{Failure, Outcome, Program};

/// A geometry shader's vertices that get a run of the fragment shader: the last ones.
const SHADED_VERTICES: usize = 3;

/// All that the runs of a program's stages have shown.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) outcome: Outcome,
    pub(crate) undefined: Option<Undefined>,
    /// Whether something undefined has left nothing sure.
    pub(crate) is_derailed: bool,
    /// Those that have had an invocation.
    pub(crate) stages: Vec<glsl_ir::Stage>,
    pub(crate) descriptors: BTreeSet<String>,
    pub(crate) accesses: BTreeSet<Access>,
    pub(crate) runs_per_sample: bool,
}

pub(crate) fn inputs(program: &Program) -> Inputs {
    let mut inputs = Inputs::default();
    let bits = |numbers: &[Number]| numbers.iter().map(|number| number.bits).collect();
    inputs.values.extend(program.inputs.iter().map(|(name, numbers)| (name.clone(), bits(numbers))));
    for buffer in &program.buffers {
        inputs.buffers.entry((0, buffer.binding)).or_insert_with(|| buffer.bytes.clone());
        // The later elements of an array of descriptors have no binding, and take their values by name.
        let of_arrays = buffer.members.iter().filter(|member| member.name.contains('['));
        inputs.values.extend(of_arrays.map(|member| (member.name.clone(), bits(&member.read(&buffer.bytes)))));
    }
    // No program names it, but robust access does.
    inputs.values.insert("gl_PatchVerticesIn".into(), vec![VERTICES.into()]);
    inputs.constant_ids.extend(program.specializations.iter().map(|&(id, value)| (id, value.bits)));
    inputs
}

impl Run {
    /// Takes a valid module for each of the program's stages.
    pub(crate) fn new(program: &Program, modules: &[&Module], inputs: &Inputs) -> Result<Self, Failure> {
        let mut runner = Runner {
            program,
            inputs,
            run: Run {
                outcome: Outcome::new(program),
                undefined: None,
                is_derailed: false,
                stages: Vec::new(),
                descriptors: BTreeSet::new(),
                accesses: BTreeSet::new(),
                runs_per_sample: false,
            },
        };
        match *modules {
            [only] => runner.last_stage(only, "", runner.own_inputs(program.invocations))?,
            [vertex, fragment] => runner.triangle(vertex, fragment)?,
            [vertex, geometry, fragment] => runner.points(vertex, geometry, fragment)?,
            _ => unreachable!("a program has one to three stages"),
        }
        Ok(runner.run)
    }
}

struct Runner<'a> {
    program: &'a Program,
    inputs: &'a Inputs,
    run: Run,
}

fn is_built_in(name: &str) -> bool {
    name.starts_with("gl_")
}

impl Runner<'_> {
    fn own_inputs(&self, invocations: u8) -> Vec<Values> {
        let mut values = vec![Values::new(); invocations.into()];
        for (invocation, name, numbers) in &self.program.own_inputs {
            values[usize::from(*invocation)].insert(name.clone(), value(numbers));
        }
        values
    }

    /// Runs one invocation for each of `values`.
    fn stage(&mut self, module: &Module, values: Vec<Values>) -> Result<Observation, Failure> {
        let mut group = Group::default();
        group.subgroup_size = self.program.profile.subgroup_size.into();
        for (index, values) in (0..).zip(values) {
            let mut member = Member::default();
            (member.values, member.is_helper) = (values, self.program.helper == Some(index));
            group.members.push(member);
        }
        let group = (self.program.invocations > 1).then_some(&group);
        let mut seen =
            interpret::observe(module, self.inputs, group).map_err(|error| Failure::Undefined(error.to_string()))?;
        let run = &mut self.run;
        // The use that has derailed a run says more than one that has only spoiled a result.
        run.undefined = if run.is_derailed { run.undefined } else { seen.common.undefined.or(run.undefined) };
        run.is_derailed |= seen.is_derailed;
        run.runs_per_sample |= seen.runs_per_sample;
        run.stages.push(module.stage);
        run.descriptors.append(&mut seen.descriptors);
        run.accesses.extend(seen.accesses.drain(..));
        Ok(seen)
    }

    fn last_stage(&mut self, module: &Module, prefix: &str, values: Vec<Values>) -> Result<(), Failure> {
        let seen = self.stage(module, values)?;
        self.run.outcome.add_run(self.program, prefix, &seen);
        Ok(())
    }

    fn vertices(&mut self, module: &Module) -> Result<Vec<Values>, Failure> {
        let seen = self.stage(module, self.own_inputs(LINKED_VERTICES))?;
        Ok(seen.invocations.into_iter().map(|results| results.outputs).collect())
    }

    fn varyings_of(&self, stage: Stage) -> impl Iterator<Item = &Varying> {
        self.program.varyings.iter().filter(move |varying| varying.producer == stage)
    }

    fn triangle(&mut self, vertex: &Module, fragment: &Module) -> Result<(), Failure> {
        let vertices = self.vertices(vertex)?;
        for (index, outputs) in vertices.iter().enumerate().filter(|_| !self.program.profile.drawable) {
            self.run.outcome.add_outputs(&format!("{index}:"), outputs, is_built_in);
        }
        let input =
            |it: &Varying| (format!("{}{}", it.name, it.member), passed(it, vertex, &vertices[it.vertex], fragment));
        let inputs: Values = self.varyings_of(Stage::Vertex).map(input).collect();
        self.last_stage(fragment, "", vec![inputs; self.program.invocations.into()])
    }

    fn points(&mut self, vertex: &Module, geometry: &Module, fragment: &Module) -> Result<(), Failure> {
        let mut inputs = Values::new();
        for (index, outputs) in self.vertices(vertex)?.iter().enumerate().take(VERTICES.into()) {
            let input =
                |it: &Varying| (format!("{}[{index}]{}", it.name, it.member), passed(it, vertex, outputs, geometry));
            inputs.extend(self.varyings_of(Stage::Vertex).map(input));
            let position = outputs.get("gl_Position").cloned().unwrap_or(Value(vec![None; 4]));
            inputs.insert(format!("gl_in[{index}].gl_Position"), position);
        }
        let events = self.stage(geometry, vec![inputs])?.invocations.swap_remove(0).events;
        self.run.outcome.add_emissions(&events, is_built_in);
        for (index, event) in events.iter().enumerate().rev().take(SHADED_VERTICES) {
            let Event::Vertex(_, outputs) = event else { continue };
            let input = |it: &Varying| (format!("{}{}", it.name, it.member), passed(it, geometry, outputs, fragment));
            let inputs: Values = self.varyings_of(Stage::Geometry).map(input).collect();
            self.last_stage(fragment, &format!("{index}:"), vec![inputs; self.program.invocations.into()])?;
        }
        Ok(())
    }
}

/// What an input gets. As on a GPU, that is the output at its location, whatever that is called.
fn passed(varying: &Varying, producer: &Module, outputs: &Values, consumer: &Module) -> Value {
    fn varyings(module: &Module, storage: Storage) -> impl Iterator<Item = (&str, Option<u32>)> {
        let variables = module.globals.iter().map(|&id| &module[id]).filter(move |it| it.storage == storage);
        variables.map(|it| (&module[it.name], it.decorations.get(Layout::Location)))
    }
    let name = match varyings(consumer, Storage::Input).find(|&(name, _)| name == varying.name) {
        Some((_, location @ Some(_))) => varyings(producer, Storage::Output).find(|it| it.1 == location).map(|it| it.0),
        _ => Some(varying.name.as_str()),
    };
    let value = name.and_then(|name| outputs.get(&format!("{name}{}", varying.member)));
    value.cloned().unwrap_or(Value(vec![None; varying.components]))
}
