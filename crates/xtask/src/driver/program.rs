//! All that the driver asks of the compiler: a linked program, and a variant of it for each state that it is drawn in.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use glsl_opt::interface::{Interface, Kind, Place, PlaceKind};
use glsl_opt::reflect::{Reflection, StageReflection};
use glsl_opt::{Compiler, DrawState, FromOpenGl, Options, Pipeline, Preshader, ProgramObject, Stage};

use super::EXTENSIONS;
use crate::conformance::validate::validate;
use crate::shader_test::Script;
use crate::shader_test::values::{split_index, unsupported};

/// Lavapipe's limit of 128 components, which it does not check.
const VARYING_LOCATIONS: u32 = 32;

/// A program object, or a pipeline of separable ones.
pub struct Program {
    /// In the order of their stages, which is that of their descriptor sets.
    objects: Vec<ProgramObject>,
    pipeline: Option<Pipeline>,
    variants: HashMap<DrawState, Rc<Variant>>,
}

pub struct Variant {
    pub modules: Vec<(Stage, Vec<u32>)>,
    pub reflection: Reflection,
    pub preshaders: Vec<Preshader>,
    /// By set, binding and element.
    pub sources: HashMap<[u32; 3], Source>,
}

/// Where in OpenGL a descriptor comes from.
pub struct Source {
    /// The name by which the application sets its unit.
    pub name: String,
    /// Its unit or binding point after linking.
    pub initial: u32,
    pub is_counters: bool,
}

impl Program {
    pub fn link(script: &Script, mut options: Options, is_stored: bool) -> Result<Self> {
        options.from_opengl = Some(FromOpenGl::default());
        options.api = Some(if script.is_es() { "gles3.2" } else { "gl4.6-compat" }.parse()?);
        let compiler = Compiler::new(options);
        let mut link_options = script.link_options();
        link_options.attribute_locations.push(("piglit_vertex".into(), 0));
        let mut parts: Vec<_> = script.programs().collect();
        parts.sort_by_key(|part| part.shaders[0].0 as u32);
        let mut objects = Vec::new();
        for part in parts {
            let object = compiler.link_object(part.check(&compiler)?, &link_options)?;
            objects.push(if is_stored { compiler.load_binary(&object.to_binary())? } else { object });
        }
        let pipeline = script.has_program_per_stage().then(|| Pipeline::new(&objects)).transpose()?;
        Ok(Self { objects, pipeline, variants: HashMap::new() })
    }

    pub fn interfaces(&self) -> impl Iterator<Item = &Interface> {
        self.objects.iter().map(ProgramObject::interface)
    }

    /// The uniform that selects a subroutine uniform's function, and its value for `function`.
    pub fn subroutine(&self, shader: &str, uniform: &str, function: &str) -> Result<(String, u32)> {
        let (stage, kind) = match shader {
            "GL_VERTEX_SHADER" => (Stage::Vertex, Kind::VertexSubroutine),
            "GL_FRAGMENT_SHADER" => (Stage::Fragment, Kind::FragmentSubroutine),
            _ => return unsupported(format!("subroutines of a {shader}")),
        };
        let index = self.interfaces().find_map(|interface| interface.index(kind, function));
        Ok((format!("subroutine.{}.{uniform}", stage.name()), index.context("there is no such subroutine")?))
    }

    pub fn variant(&mut self, state: &DrawState) -> Result<Rc<Variant>> {
        if let Some(variant) = self.variants.get(state) {
            return Ok(variant.clone());
        }
        let program = match &self.pipeline {
            Some(pipeline) => pipeline.variant(state)?,
            None => self.objects[0].variant(state)?,
        };
        let reflection = program.reflect()?;
        reflection.stages.values().try_for_each(check_device)?;
        let mut modules = Vec::new();
        for shader in program.shaders() {
            let module = shader.to_spirv()?;
            validate(&module, "vulkan1.3", "")?;
            modules.push((shader.stage(), module));
        }
        let sources = program.places()?.iter().flat_map(|place| self.sources(place)).collect();
        let preshaders = program.shaders().iter().filter_map(|shader| shader.preshader().cloned()).collect();
        let variant = Rc::new(Variant { modules, reflection, preshaders, sources });
        self.variants.insert(*state, variant.clone());
        Ok(variant)
    }

    /// One for each of the place's descriptors that the application binds something to.
    fn sources(&self, place: &Place) -> Vec<([u32; 3], Source)> {
        let kind = match place.kind {
            PlaceKind::Sampler | PlaceKind::Image => Kind::Uniform,
            PlaceKind::StorageBuffer => Kind::ShaderStorageBlock,
            PlaceKind::CounterBuffer => Kind::AtomicCounterBuffer,
            _ => return Vec::new(),
        };
        let Some(index) = place.resource else { return Vec::new() };
        let resource = &self.objects[place.set as usize].interface().resources(kind)[index as usize];
        let source = |element: u32| Source {
            name: format!("{}[{element}]", split_index(&resource.name).0),
            initial: resource.initializer.get(element as usize).copied().unwrap_or(resource.buffer_binding),
            is_counters: kind == Kind::AtomicCounterBuffer,
        };
        (0..place.array_size).map(|at| ([place.set, place.binding, place.element + at], source(at))).collect()
    }
}

fn check_device(stage: &StageReflection) -> Result<()> {
    let needed = &stage.device.as_ref().context("a stage does not say what it needs")?.extensions;
    let is_enabled = |name: &str| EXTENSIONS.iter().any(|(each, _)| each.to_str() == Ok(name));
    if let Some(name) = needed.iter().find(|name| !is_enabled(name)) {
        return unsupported(format!("{name}, which the device lacks"));
    }
    for output in &stage.outputs {
        let last = output.location.map(|first| first + output.array_length.unwrap_or(1) - 1);
        ensure!(last < Some(VARYING_LOCATIONS), "{} lies past the device's locations", output.name);
    }
    Ok(())
}
