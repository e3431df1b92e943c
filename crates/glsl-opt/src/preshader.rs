//! Work on uniforms that is done once for a draw, and not by each invocation.

use std::sync::Arc;

use glsl_ir::Module;
use glsl_ir::validate::debug_validate;
use glsl_lower::preshader::{self, Room};
use glsl_syntax::SourceMap;

use crate::shader::Origin;
use crate::{Backend, Error, Optimization, Options, Shader, reflect};

/// Where a shader reads the results of its [`Preshader`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PreshaderHome {
    /// In a uniform block of their own, for Vulkan GLSL. Linked stages share it, each with a range.
    Block {
        /// Its descriptor set.
        set: u32,
        /// Its binding, which no resource may have.
        binding: u32,
    },
    /// After the loose uniforms, for [`Backend::Tgsi`] and [`Options::from_opengl`].
    LooseUniforms,
}

/// What a shader would compute from its uniforms alone. Run it whenever one of those changes, and give the shader the
/// results. Threads may share it.
///
/// ```
/// use glsl_opt::{Compiler, Options, PreshaderHome, Source};
///
/// let text = "#version 450
///     layout(binding = 0) uniform Sun { float angle; };
///     layout(location = 0) out vec2 direction;
///     void main() { direction = vec2(cos(angle), sin(angle)); }";
/// let mut options = Options::default();
/// options.preshader = Some(PreshaderHome::Block { set: 0, binding: 1 });
/// let shader = Compiler::new(options).compile(&Source::new("a.frag", text))?;
/// assert!(!shader.to_glsl()?.contains("cos"));
///
/// let preshader = shader.preshader().unwrap();
/// let mut results = vec![0; preshader.layout().results.size as usize];
/// preshader.run(&[&0f32.to_ne_bytes()], &mut results)?;
/// assert_eq!(results[..4], 1f32.to_ne_bytes());
/// # Ok::<(), glsl_opt::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Preshader(Arc<preshader::Preshader>);

impl Preshader {
    /// What it reads, and where its results go.
    pub fn layout(&self) -> &reflect::Preshader {
        &self.0.layout
    }

    /// Computes the results on the CPU. `buffers` has the bytes of each buffer that it [reads](reflect::Preshader::reads),
    /// in that order and from the buffer's start. `results` starts at the [results'](reflect::Preshader::results) offset.
    ///
    /// # Errors
    /// If there are more or fewer buffers than it reads, or one of them or `results` is too short. Nothing is written then.
    pub fn run(&self, buffers: &[&[u8]], results: &mut [u8]) -> Result<(), Error> {
        let layout = self.layout();
        if buffers.len() != layout.reads.len() {
            let (wanted, given) = (layout.reads.len(), buffers.len());
            return Err(Error::request(format!("the preshader reads {wanted} of the buffers, but is given {given}")));
        }
        for (at, (read, buffer)) in layout.reads.iter().zip(buffers).enumerate() {
            let (end, given) = (read.offset + read.size, buffer.len());
            if given < end as usize {
                return Err(Error::request(format!(
                    "the preshader reads {end} bytes of buffer {at}, which has {given}"
                )));
            }
        }
        let (size, given) = (layout.results.size, results.len());
        if given < size as usize {
            return Err(Error::request(format!("the preshader writes {size} bytes, but there is room for {given}")));
        }
        self.0.tape.run(buffers, results);
        Ok(())
    }
}

/// A stage's room for results, and how far it is with its preshader.
#[derive(Clone, Debug)]
pub(crate) struct Hoisting {
    /// Where the results of its program start.
    room: Room,
    /// Its own start this many bytes later.
    offset: u32,
    /// The most bytes that they may take.
    limit: u32,
    pub is_done: bool,
    preshader: Option<Preshader>,
    /// The module before the preshader left it, unless a pass of the caller's has run since.
    pub whole: Option<Arc<Module>>,
}

/// Gives each stage of `programs` room for its results, if their options ask for preshaders. It is all that the limit
/// allows, since the stages may be optimized one by one.
pub(crate) fn reserve(mut shaders: &mut [Shader], programs: &[usize], is_variant: bool) -> Result<(), Error> {
    let options = shaders[0].origin.options.clone();
    let Some(home) = options.preshader else { return Ok(()) };
    let limit = preshader::usable_size(options.limits.preshader_bytes);
    for (&count, later) in programs.iter().zip(0..) {
        let stages = shaders.split_off_mut(..count).expect("each program has its stages");
        let modules = Vec::from_iter(stages.iter().map(|shader| &shader.ir.internal));
        let room = match (home, options.from_opengl, options.backend) {
            (PreshaderHome::LooseUniforms, Some(translation), _) => {
                Room::in_default_block(&modules, translation.set.saturating_add(later), is_variant)
            }
            (PreshaderHome::LooseUniforms, None, Backend::Tgsi) => Room::Registers,
            (PreshaderHome::Block { .. }, Some(_), _) | (PreshaderHome::Block { .. }, _, Backend::Tgsi) => {
                return Err(Error::request(
                    "for TGSI and from OpenGL a preshader's results join the loose uniforms, and take no binding"
                        .into(),
                ));
            }
            _ if !modules[0].language.is_vulkan() => {
                return Err(Error::request(
                    "under OpenGL's rules a preshader needs TGSI, or a translation for Vulkan".into(),
                ));
            }
            (PreshaderHome::LooseUniforms, ..) => {
                return Err(Error::request("for Vulkan GLSL a preshader's results need a set and a binding".into()));
            }
            (PreshaderHome::Block { set, binding }, ..) => Room::in_own_block(&modules, set, binding)
                .map_err(|(at, error)| stages[at].origin.unsupported(error))?,
        };
        for (shader, earlier) in stages.iter_mut().zip(0..) {
            shader.origin.hoisting =
                Some(Hoisting { room, offset: earlier * limit, limit, is_done: false, preshader: None, whole: None });
        }
    }
    Ok(())
}

/// Takes the preshaders out of optimized stages, and puts the results of each program side by side.
pub(crate) fn extract_all(shaders: &mut [Shader]) {
    let mut end = 0;
    for shader in shaders {
        let Some(hoisting) = &mut shader.origin.hoisting else { continue };
        if !hoisting.is_done {
            // The first stage of each program stays at 0.
            hoisting.offset = hoisting.offset.min(end);
        }
        let offset = hoisting.offset;
        shader.extract_preshader();
        end = offset + shader.preshader().map_or(0, |preshader| preshader.layout().results.size);
    }
}

impl Shader {
    /// The work that [`Options::preshader`] has taken out of it, if any was worth that. The shader is then right only with
    /// the results, on a GPU as in [`Shader::run`].
    pub fn preshader(&self) -> Option<&Preshader> {
        self.origin.hoisting.as_ref()?.preshader.as_ref()
    }

    /// Its preshader as a compute shader for Vulkan, to dispatch with one workgroup. That reads the buffers at their own
    /// sets and bindings, and writes the results' buffer as a storage buffer. Without a preshader it does nothing.
    ///
    /// # Errors
    /// If the shader is for TGSI.
    pub fn preshader_as_compute_shader(&self) -> Result<Self, Error> {
        let own = &self.origin.options;
        if own.backend == Backend::Tgsi {
            return Err(Error::request("a preshader for TGSI cannot be a compute shader".into()));
        }
        let options = Options { preshader: None, from_opengl: None, api: None, ..Options::clone(own) };
        let options = Options { debug_info: false, source_debug_info: false, ..options };
        let module = preshader::compute_shader(self.preshader().map(|preshader| &*preshader.0));
        // It comes of optimized code, and regrouping it again would let a position depend on the other results.
        Ok(Self::trusted(module, Origin::new(Arc::new(options), SourceMap::default(), Vec::new())))
    }

    /// Ends the optimizing of a shader that has room for results.
    pub(crate) fn extract_preshader(&mut self) {
        let (options, module) = (&self.origin.options, &mut self.ir.internal);
        let is_due = |it: &&mut Hoisting| !it.is_done && options.optimization != Optimization::None;
        let Some(hoisting) = self.origin.hoisting.as_mut().filter(is_due) else { return };
        let extraction = preshader::Options {
            room: hoisting.room.after(hoisting.offset),
            limit: hoisting.limit,
            strict_float: options.strict_float || options.nan_clamp,
            feeds_position: &glsl_passes::position_slice(module),
        };
        if let Some((rest, preshader)) = preshader::extract(module, &extraction) {
            debug_validate(&rest, "taking the preshader out");
            // The next stage's results may follow at once.
            hoisting.limit = preshader.layout.results.size;
            hoisting.preshader = Some(Preshader(Arc::new(preshader)));
            hoisting.whole = Some(Arc::new(std::mem::replace(module, rest)));
        }
        // What was left whole for the preshader, and has stayed, is regrouped now.
        hoisting.is_done = true;
        self.origin.run_optimizer(module);
    }

    /// Gives the shader its preshader's work back, if it can, so that a uniform can be fixed in that too.
    pub(crate) fn rejoin_preshader(&mut self) -> bool {
        let Some(hoisting) = &mut self.origin.hoisting else { return false };
        let Some(whole) = hoisting.whole.take() else { return false };
        (self.ir.internal, hoisting.preshader, hoisting.is_done) = (Arc::unwrap_or_clone(whole), None, false);
        true
    }
}
