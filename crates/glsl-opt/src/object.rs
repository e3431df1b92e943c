//! Linked OpenGL programs, from which a driver takes a variant for each state that it draws in.

use std::sync::Arc;

use glsl_ir::locations::{Counting, claims};
use glsl_ir::{Qualifiers, StageTraits, Storage};
use glsl_lower::state;

use crate::adapt::{Linkage, adapt};
use crate::interface::Interface;
use crate::{Compiler, Diagnostic, DrawState, Error, LinkOptions, Program, Shader, ShaderObject};

/// An OpenGL program as after `glLinkProgram`: linked and optimized, but for no particular state. It gives
/// [variants](Self::variant), and can be [stored](Self::to_binary).
///
/// ```
/// use glsl_opt::{Comparison, Compiler, DrawState, FromOpenGl, LinkOptions, Options, Source};
///
/// let mut options = Options::default();
/// options.from_opengl = Some(FromOpenGl::default());
/// let compiler = Compiler::new(options);
/// let vertex = Source::new("a.vert", "void main() { gl_Position = gl_Vertex; gl_FrontColor = gl_Color; }");
/// let fragment = Source::new("a.frag", "void main() { gl_FragColor = gl_Color; }");
/// let program = compiler.link_object([compiler.check(&vertex)?, compiler.check(&fragment)?], &LinkOptions::default())?;
///
/// let mut state = DrawState::default();
/// (state.window, state.alpha_test) = (true, Comparison::Greater);
/// let variant = program.variant(&state)?;
/// assert!(variant.shaders()[1].to_spirv_assembly()?.contains("OpKill"));
/// # Ok::<(), glsl_opt::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ProgramObject {
    /// Its shaders have OpenGL's IR: nothing is translated, captured or packed yet.
    pub(crate) program: Program,
    pub(crate) options: LinkOptions,
    interface: Arc<Interface>,
}

impl Compiler {
    /// Links and optimizes shader objects that follow OpenGL's rules, for a driver that needs variants of the program.
    ///
    /// # Errors
    /// If the shaders do not make a program for the target, or follow Vulkan's rules.
    pub fn link_object(
        &self,
        objects: impl IntoIterator<Item = ShaderObject>,
        options: &LinkOptions,
    ) -> Result<ProgramObject, Error> {
        let mut program = self.link_as_written(objects, options)?;
        let first = &mut program.shaders[0].ir.internal;
        if first.language.is_vulkan() {
            return Err(Error::request("a program object needs shaders that follow OpenGL's rules".into()));
        }
        if options.separable && !first.stage.has(StageTraits::ATTRIBUTES) {
            // A pipeline is validated by what is declared. The linker has kept the inputs that have no location.
            for input in first.globals.clone() {
                if first[input].storage == Storage::Input && !claims(first, input, Counting::Usual).is_empty() {
                    first.variables[input].decorations.qualifiers |= Qualifiers::KEEP;
                }
            }
        }
        let modules = Vec::from_iter(program.shaders.iter().map(|shader| &shader.ir.internal));
        let mut interface = Interface::of(&modules, &options.transform_feedback, options.separate_feedback)
            .map_err(|(at, error)| program.shaders[at].origin.unsupported(error))?;
        interface.separable = options.separable;
        program.optimize();
        // What no variant could do, such as fit its varyings, must fail the link and not a draw.
        let (programs, state) = (&[program.shaders.len()], Some(&DrawState::default()));
        adapt(&mut program.shaders.clone(), &Linkage { programs, options, state })?;
        Ok(ProgramObject::new(program, options.clone(), interface))
    }
}

impl ProgramObject {
    pub(crate) fn new(mut program: Program, options: LinkOptions, interface: Interface) -> Self {
        let interface = Arc::new(interface);
        program.shaders.iter_mut().for_each(|shader| shader.origin.interface = Some(interface.clone()));
        Self { program, options, interface }
    }

    /// The answers to OpenGL's queries about it.
    pub fn interface(&self) -> &Interface {
        &self.interface
    }

    /// The warnings about its sources.
    pub fn warnings(&self) -> &[Diagnostic] {
        self.program.warnings()
    }

    /// The optimized shaders for drawing in `state`, or for dispatching. A uniform has the same offset and binding in
    /// all variants. With [`Options::from_opengl`](crate::Options::from_opengl), the state decides the flips and the
    /// count of attachments.
    ///
    /// # Errors
    /// If the target cannot express the program in that state, or the fragment shader does not support the blend equation.
    pub fn variant(&self, state: &DrawState) -> Result<Program, Error> {
        let shaders = self.program.shaders.clone();
        let programs = &[shaders.len()];
        variant_of(shaders, &Linkage { programs, options: &self.options, state: Some(state) })
    }
}

/// `linkage` has a state.
pub(crate) fn variant_of(mut shaders: Vec<Shader>, linkage: &Linkage<'_>) -> Result<Program, Error> {
    let fragment = shaders.last().map(|shader| &shader.ir.internal).filter(|it| it.stage.has(StageTraits::FRAGMENTS));
    if let Some((fragment, equation)) = fragment.zip(linkage.state.and_then(|state| state.blend_equation))
        && !state::supports_blending(fragment, equation)
    {
        return Err(Error::request(format!(
            "the fragment shader lacks `layout(blend_support_{}) out`",
            equation.name()
        )));
    }
    adapt(&mut shaders, linkage)?;
    let mut program = Program::of(shaders);
    program.optimize();
    Ok(program)
}
