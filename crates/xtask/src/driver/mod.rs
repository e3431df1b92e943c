//! A small OpenGL driver over Vulkan, which takes the commands of a `.shader_test` for its API.
//!
//! It shows what a real one has to do around glsl-opt, and it knows only the public API and the reflection.
//! [`program`] holds every call into the compiler, and [`Context::draw`] puts the rest together.
//!
//! The calls into Vulkan are sound for the reasons that [`crate::lavapipe`] gives. Each draw is waited for, so the
//! queue is done with a context's buffers whenever a command reads or writes them.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

mod attributes;
mod commands;
mod descriptors;
mod framebuffer;
mod images;
mod matrices;
mod pipeline;
mod program;
mod uniforms;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use anyhow::{Context as _, Result};
use ash::ext::transform_feedback;
use ash::vk::{self, StructureType as Type};
use glsl_opt::reflect::FRAMEBUFFER_HEIGHT;
use glsl_opt::{DrawState, Options, PointSize, Stage};

use self::descriptors::{Bindings, BufferTarget};
use self::framebuffer::Framebuffer;
pub use self::framebuffer::Surface;
use self::images::Image;
use self::pipeline::{Attribute, FixedFunctions};
use self::program::Program;
use self::uniforms::Uniforms;
use crate::lavapipe::{Extension, Lavapipe, Run};
use crate::shader_test::texture::{Color, Format};
use crate::shader_test::vertices::VertexArray;
use crate::shader_test::{Drawn, Script, lines};

/// What the driver enables on its device.
pub const EXTENSIONS: &[Extension] = &[
    (c"VK_EXT_custom_border_color", Some(Type::PHYSICAL_DEVICE_CUSTOM_BORDER_COLOR_FEATURES_EXT)),
    (c"VK_EXT_provoking_vertex", Some(Type::PHYSICAL_DEVICE_PROVOKING_VERTEX_FEATURES_EXT)),
    (c"VK_EXT_shader_atomic_float", Some(Type::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT)),
    (c"VK_EXT_shader_stencil_export", None),
    (c"VK_EXT_shader_subgroup_ballot", None),
    (c"VK_EXT_shader_subgroup_vote", None),
    (c"VK_EXT_shader_viewport_index_layer", None),
    (c"VK_EXT_transform_feedback", Some(Type::PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT)),
    (c"VK_KHR_shader_clock", Some(Type::PHYSICAL_DEVICE_SHADER_CLOCK_FEATURES_KHR)),
    (c"VK_KHR_shader_draw_parameters", None),
];

/// Choices that must not change what a test draws.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    /// What the default framebuffer is.
    pub surface: Surface,
    /// The program is stored as a binary and loaded again before it is used.
    pub is_stored: bool,
}

const GL_POINTS: u32 = 0;

type PipelineKey = (DrawState, FixedFunctions, Vec<Attribute>, vk::RenderPass);

/// An OpenGL context with one program.
pub struct Context<'a> {
    run: Run<'a>,
    program: Program,
    pipelines: HashMap<PipelineKey, vk::Pipeline>,
    state: DrawState,
    fixed: FixedFunctions,
    uniforms: Uniforms,
    bindings: Bindings,
    /// The test's `[vertex data]`.
    arrays: Vec<VertexArray>,
    /// The values of `glVertexAttrib` and its kin.
    constants: Vec<VertexArray>,
    default_framebuffer: Framebuffer,
    framebuffer: Framebuffer,
    clear_color: Option<Color>,
    clear_depth: Option<f32>,
    /// The element of an array of blocks that `uniform` commands set.
    block_index: u32,
    tolerance: Color,
}

/// One call of `glDrawArraysInstanced`.
struct Draw<'a> {
    topology: vk::PrimitiveTopology,
    patch_vertices: u32,
    arrays: &'a [VertexArray],
    vertices: Range<u32>,
    instances: u32,
    /// Transform feedback is active.
    captures: bool,
}

impl<'a> Context<'a> {
    /// Links a test's program and carries out its commands. A probe that fails is an error.
    pub fn run(lavapipe: &'a Lavapipe, script: &Script, options: Options, setup: Setup) -> Result<Self> {
        let mut run = Run::begin(lavapipe)?;
        let color = Image::attachment(&mut run, Format::Rgba8, script.size()?, 1)?;
        let mut framebuffer = Framebuffer::new(&mut run, vec![color], 1)?;
        framebuffer.surface = setup.surface;
        framebuffer.clear(&run, Some([0.0; 4]), Some(1.0));
        let mut state = DrawState::default();
        state.point_size = if script.is_es() { PointSize::Default } else { PointSize::Fixed };
        let mut context = Self {
            run,
            program: Program::link(script, options, setup.is_stored)?,
            pipelines: HashMap::new(),
            state,
            fixed: FixedFunctions::default(),
            uniforms: Uniforms::new(),
            bindings: Bindings::default(),
            arrays: VertexArray::parse(&script.vertex_data)?,
            constants: Vec::new(),
            default_framebuffer: framebuffer.clone(),
            framebuffer,
            clear_color: None,
            clear_depth: None,
            block_index: 0,
            tolerance: [0.01; 4],
        };
        for command in lines(&script.test) {
            context.execute(command).with_context(|| format!("`{command}`"))?;
        }
        Ok(context)
    }

    pub fn drawn(&mut self) -> Result<Drawn> {
        let pictures = (0..self.framebuffer.colors.len()).map(|at| self.framebuffer.read(&mut self.run, at));
        let captured = self.bindings.buffers_of(BufferTarget::Feedback).map(|(_, buffer)| unsafe { buffer.read() });
        Ok(Drawn { pictures: pictures.collect::<Result<_>>()?, captured: captured.collect() })
    }

    /// The key of the variant for a draw.
    fn draw_state(&mut self, draw: &Draw) -> DrawState {
        let mut state = self.state;
        state.window = self.framebuffer.is_window();
        state.viewport_flips_y = self.framebuffer.surface == Surface::WindowByViewport;
        state.color_attachments = self.framebuffer.colors.len() as u8;
        state.multisampled = self.framebuffer.samples > 1;
        // The other primitives need no variant for the state of points.
        let makes_points =
            self.program.interfaces().fold(draw.topology == vk::PrimitiveTopology::POINT_LIST, |before, it| {
                let by_geometry = it.geometry.map(|geometry| geometry.output_type == GL_POINTS);
                by_geometry.or(it.tessellation.map(|tessellation| tessellation.point_mode)).unwrap_or(before)
            });
        if !makes_points && self.fixed.polygon_mode != vk::PolygonMode::POINT {
            (state.point_size, state.sprite_coordinates) = (PointSize::Shader, 0);
        }
        self.uniforms.set_floats(FRAMEBUFFER_HEIGHT, &[self.framebuffer.size()[1] as f32]);
        self.uniforms.set("gl_NumSamples", 0, self.framebuffer.samples.to_le_bytes().into());
        state
    }

    fn draw(&mut self, draw: &Draw) -> Result<()> {
        let state = self.draw_state(draw);
        let variant = self.program.variant(&state)?;
        let (run, framebuffer) = (&mut self.run, &self.framebuffer);
        let (layout, sets) = self.bindings.descriptor_sets(run, &variant, &self.uniforms, framebuffer)?;

        let inputs = &variant.reflection.stage(Stage::Vertex).context("there is no vertex shader")?.inputs;
        let (device, commands) = (run.device, run.commands);
        let mut attributes = Vec::new();
        for (attribute, bytes) in attributes::feed(inputs, draw.arrays, &self.constants)? {
            let buffer = run.buffer(&bytes)?.buffer;
            unsafe { device.cmd_bind_vertex_buffers(commands, attribute.location, &[buffer], &[0]) };
            attributes.push(attribute);
        }

        let fixed = FixedFunctions { topology: draw.topology, patch_vertices: draw.patch_vertices, ..self.fixed };
        let pipeline = match self.pipelines.entry((state, fixed, attributes.clone(), framebuffer.render_pass)) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                *entry.insert(pipeline::create(run, &variant, layout, fixed, &attributes, framebuffer)?)
            }
        };
        let feedback = draw.captures.then(|| transform_feedback::Device::new(run.instance, device).fp().clone());
        framebuffer.render(run, || unsafe {
            device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
            device.cmd_bind_descriptor_sets(commands, vk::PipelineBindPoint::GRAPHICS, layout, 0, &sets, &[]);
            if let Some(feedback) = &feedback {
                for (binding, mapped) in self.bindings.buffers_of(BufferTarget::Feedback) {
                    let bind = feedback.cmd_bind_transform_feedback_buffers_ext;
                    bind(commands, binding, 1, &mapped.buffer, &0, &vk::WHOLE_SIZE);
                }
                (feedback.cmd_begin_transform_feedback_ext)(commands, 0, 0, std::ptr::null(), std::ptr::null());
            }
            device.cmd_draw(commands, draw.vertices.len() as u32, draw.instances, draw.vertices.start, 0);
            if let Some(feedback) = &feedback {
                (feedback.cmd_end_transform_feedback_ext)(commands, 0, 0, std::ptr::null(), std::ptr::null());
            }
        });
        run.finish()
    }
}
