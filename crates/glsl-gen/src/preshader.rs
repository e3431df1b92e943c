//! Runs the preshaders of a program's shaders, as a driver would.

use glsl_ir::interpret::{self, Inputs};
use glsl_ir::{Module, Type};
use glsl_opt::reflect::PreshaderRange;
use glsl_opt::{PreshaderHome, Shader};

use crate::generate::PRESHADER_BINDING;
use crate::{Failure, Program};

/// The words of a TGSI register.
const LANES: usize = 4;

#[doc(hidden)]
impl Program {
    /// A binding that no program uses.
    pub const PRESHADER_BLOCK: PreshaderHome = PreshaderHome::Block { set: 0, binding: PRESHADER_BINDING };

    /// Runs the preshader of one of its shaders, if that has one, and lengthens `buffer` to hold the results at their offset.
    pub fn run_preshader(&self, shader: &Shader, buffer: &mut Vec<u8>) -> Result<(), glsl_opt::Error> {
        let Some(preshader) = shader.preshader() else { return Ok(()) };
        let reads = preshader.layout().reads.iter().map(|read| self.bytes_of(shader, read));
        let (reads, results) = (reads.collect::<Result<Vec<_>, _>>()?, &preshader.layout().results);
        buffer.resize(buffer.len().max((results.offset + results.size) as usize), 0);
        preshader.run(&Vec::from_iter(reads.iter().map(Vec::as_slice)), &mut buffer[results.offset as usize..])
    }

    fn bytes_of(&self, shader: &Shader, read: &PreshaderRange) -> Result<Vec<u8>, glsl_opt::Error> {
        let reflection = if read.register.is_some() { shader.reflect_tgsi()? } else { shader.reflect()? };
        let stage = reflection.stage(shader.stage()).expect("it has its own stage");
        if let Some(block) = stage.blocks.iter().find(|block| block.name == read.name) {
            let buffer = self.buffers.iter().find(|buffer| Some(buffer.binding) == block.binding);
            return Ok(buffer.expect("each block has a buffer").bytes.clone());
        }
        let (module, mut words) = (&shader.ir().internal, Vec::new());
        for variable in module.globals.iter().map(|&id| &module[id]) {
            let name = &module[variable.name];
            let first = stage.uniforms.iter().find(|uniform| uniform.name.split(['.', '[']).next() == Some(name));
            let numbers = self.inputs.iter().find(|input| input.0 == name);
            if let Some((register, (_, numbers))) = first.and_then(|uniform| uniform.register).zip(numbers) {
                words.resize(register as usize * LANES, 0);
                fill_registers(module, variable.ty, &mut numbers.iter().map(|it| it.bits as u32), &mut words);
            }
        }
        Ok(words.into_iter().flat_map(u32::to_ne_bytes).collect())
    }
}

/// Each scalar, vector and column of a loose uniform takes a register.
fn fill_registers(module: &Module, ty: Type, components: &mut dyn Iterator<Item = u32>, words: &mut Vec<u32>) {
    if ty.has_lanes() {
        words.extend(components.take(ty.rows().into()));
        return words.resize(words.len().next_multiple_of(LANES), 0);
    }
    let parts = (0..module.types.part_count(ty).unwrap_or(0)).filter_map(|index| module.types.part(ty, index));
    parts.for_each(|part| fill_registers(module, part, components, words));
}

/// Adds the results of the preshader of `shader` to the inputs of a run.
pub(crate) fn supply_results(program: &Program, shader: &Shader, inputs: &mut Inputs) -> Result<(), Failure> {
    let Some(preshader) = shader.preshader() else { return Ok(()) };
    let (results, key) = (&preshader.layout().results, (0, PRESHADER_BINDING));
    let range = results.offset as usize..(results.offset + results.size) as usize;
    let words =
        |bytes: &[u8]| Vec::from_iter(bytes[range.clone()].as_chunks().0.iter().map(|&it| u32::from_ne_bytes(it)));
    if results.register.is_some() {
        let mut constants = Vec::new();
        program.run_preshader(shader, &mut constants)?;
        let name = format!("gl_preshaded_{}", shader.stage().name());
        inputs.values.insert(name, words(&constants).into_iter().map(u64::from).collect());
        return Ok(());
    }
    let mut for_compute = inputs.clone();
    for_compute.trusts_folding = true;
    for_compute.buffers.insert(key, vec![0; range.end]);
    let compute = shader.preshader_as_compute_shader()?;
    compute.to_spirv()?;
    let computed =
        interpret::run(&compute.ir().internal, &for_compute).map_err(|it| Failure::Undefined(it.to_string()))?;
    let buffer = inputs.buffers.entry(key).or_default();
    program.run_preshader(shader, buffer)?;
    let mut pairs = words(buffer).into_iter().zip(words(&computed.buffers[&key]));
    match pairs.find(|&(own, other)| own != other) {
        Some((own, other)) => {
            Err(Failure::Differs(format!("a result is {own:#x} on the CPU, and {other:#x} when dispatched")))
        }
        None => Ok(()),
    }
}
