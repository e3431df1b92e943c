//! Preshaders, and what they read and write as C structs.

use std::ffi::{c_char, c_void};

use glsl_opt::reflect::{self, BlockKind};

use crate::boundary::{Failure, Out, Status, Storage, items, produce, required, run};
use crate::buffer::Buffer;
use crate::compile::Program;
use crate::diagnostic::Log;

/// `glsl_opt_preshader_home`.
#[derive(Clone, Copy)]
pub(crate) enum Home {
    None,
    Block,
    LooseUniforms,
}

pub(crate) const HOMES: [Home; 3] = [Home::None, Home::Block, Home::LooseUniforms];

#[repr(C)]
pub(crate) struct PreshaderRange {
    pub name: *const c_char,
    pub is_push_constant: u32,
    pub set: u32,
    pub binding: u32,
    pub constant_buffer: u32,
    pub offset: u32,
    pub size: u32,
}

pub(crate) struct Preshader {
    /// `None` if no work was worth one.
    code: Option<glsl_opt::Preshader>,
    reads: Vec<PreshaderRange>,
    results: PreshaderRange,
    _storage: Storage,
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_get_preshader(
    program: Option<&Program>,
    stage: u32,
    preshader: Out<Preshader>,
) -> Status {
    produce(preshader, None, || {
        let code = required(program, "program")?.shader(stage)?.preshader().cloned();
        let (layout, mut storage) =
            (code.as_ref().map(|it| it.layout().clone()).unwrap_or_default(), Storage::default());
        let mut convert = |range: &reflect::PreshaderRange| PreshaderRange {
            name: storage.string(&range.name),
            is_push_constant: (range.kind == BlockKind::PushConstant).into(),
            set: range.set.unwrap_or(0),
            binding: range.binding.unwrap_or(0),
            constant_buffer: range.register.unwrap_or(0),
            offset: range.offset,
            size: range.size,
        };
        let (results, reads) = (convert(&layout.results), layout.reads.iter().map(convert).collect());
        Ok((Preshader { code, reads, results, _storage: storage }, Log::default()))
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_preshader_read_at(
    preshader: Option<&Preshader>,
    index: usize,
) -> Option<&PreshaderRange> {
    preshader?.reads.get(index)
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_preshader_results(preshader: Option<&Preshader>) -> Option<&PreshaderRange> {
    Some(&preshader?.results)
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_preshader_run(
    preshader: Option<&Preshader>,
    buffers: *const *const c_void,
    sizes: *const usize,
    count: usize,
    results: *mut c_void,
    size: usize,
) -> Status {
    run(|| {
        let preshader = required(preshader, "preshader")?;
        if count != preshader.reads.len() {
            return Err(Failure::bad_argument("count", "is not the number of buffers that it reads"));
        }
        let Some(code) = &preshader.code else { return Ok(()) };
        let (starts, sizes) = unsafe { (items(buffers, count, "buffers")?, items(sizes, count, "sizes")?) };
        // Only what is read is borrowed, since the results may lie later in the same buffer.
        let borrow = |((read, &start), &size): ((&PreshaderRange, &*const c_void), &usize)| unsafe {
            items(start.cast::<u8>(), size.min((read.offset + read.size) as usize), "a buffer")
        };
        let buffers = preshader.reads.iter().zip(starts).zip(sizes).map(borrow).collect::<Result<Vec<_>, _>>()?;
        let start = required(Some(results.cast::<u8>()).filter(|start| !start.is_null()), "results")?;
        let results = unsafe { std::slice::from_raw_parts_mut(start, size.min(preshader.results.size as usize)) };
        Ok(code.run(&buffers, results)?)
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_preshader_free(_: Option<Box<Preshader>>) {}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_write_preshader(
    program: Option<&Program>,
    stage: u32,
    output: Out<Buffer>,
    log: Out<Buffer>,
) -> Status {
    produce(output, log, || {
        let shader = required(program, "program")?.shader(stage)?.preshader_as_compute_shader()?;
        Ok((shader.to_spirv()?.into(), Log::default()))
    })
}
