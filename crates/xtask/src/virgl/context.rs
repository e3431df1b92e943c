//! The commands and objects of the virgl protocol.

use anyhow::Result;
use glsl_opt::Stage;

use super::server::{Connection, Resource, Shape, Slice};

/// Formats.
pub const DEPTH: u32 = 18;
pub const FLOAT4: u32 = 31;
const BYTES: u32 = 64;
pub const UINT: u32 = 193;
pub const UINT4: u32 = 196;
pub const INT: u32 = 197;
pub const INT4: u32 = 200;

/// What a resource may be bound as.
pub const AS_DEPTH: u32 = 1 << 0;
pub const AS_TARGET: u32 = 1 << 1;
pub const AS_TEXTURE: u32 = 1 << 3;
pub const AS_CONSTANTS: u32 = 1 << 6;
pub const AS_STORAGE: u32 = 1 << 14;

#[derive(Clone, Copy)]
pub enum Command {
    Create = 1,
    Bind = 2,
    Viewport = 4,
    Framebuffer = 5,
    Clear = 7,
    Draw = 8,
    SamplerViews = 10,
    Constants = 12,
    SamplerStates = 18,
    UniformBuffer = 27,
    BindShader = 31,
    Buffers = 34,
    Images = 35,
    MemoryBarrier = 36,
    Dispatch = 37,
    Counters = 40,
}

#[derive(Clone, Copy)]
pub enum Object {
    Blend = 1,
    Rasterizer = 2,
    DepthAndStencil = 3,
    Shader = 4,
    VertexElements = 5,
    SamplerView = 6,
    SamplerState = 7,
    Surface = 8,
}

/// The protocol's number of a stage.
pub fn stage_number(stage: Stage) -> u32 {
    match stage {
        Stage::Vertex => 0,
        Stage::Fragment => 1,
        Stage::Geometry => 2,
        Stage::TessControl => 3,
        Stage::TessEvaluation => 4,
        Stage::Compute => 5,
        _ => unreachable!("TGSI has no such stage"),
    }
}

/// A renderer, and the handles given out so far.
pub struct Context<'c> {
    pub connection: &'c mut Connection,
    handles: u32,
}

impl<'c> Context<'c> {
    pub fn new(connection: &'c mut Connection) -> Self {
        Self { connection, handles: 0 }
    }

    fn submit(&mut self, command: Command, object: u32, words: &[u32]) -> Result<()> {
        self.connection.submit(&[&[command as u32 | object << 8 | (words.len() as u32) << 16], words].concat())
    }

    pub fn command(&mut self, command: Command, words: &[u32]) -> Result<()> {
        self.submit(command, 0, words)
    }

    pub fn object(&mut self, object: Object, words: &[u32]) -> Result<u32> {
        self.handles += 1;
        self.submit(Command::Create, object as u32, &[&[self.handles], words].concat())?;
        Ok(self.handles)
    }

    pub fn bind_new(&mut self, object: Object, words: &[u32]) -> Result<()> {
        let handle = self.object(object, words)?;
        self.submit(Command::Bind, object as u32, &[handle])
    }

    pub fn resource(&mut self, resource: Resource) -> Result<u32> {
        self.handles += 1;
        self.connection.create(self.handles, resource)?;
        Ok(self.handles)
    }

    pub fn buffer(&mut self, uses: u32, words: &[u32]) -> Result<u32> {
        let size = [4 * words.len() as u32, 1, 1];
        let handle =
            self.resource(Resource { shape: Shape::Buffer, format: BYTES, uses, size, levels: 1, samples: 0 })?;
        self.connection.write(Slice { resource: handle, level: 0, z: 0, size: [size[0], 1] }, words)?;
        Ok(handle)
    }

    /// Compiles TGSI text, and makes it the stage's shader.
    pub fn shader(&mut self, stage: Stage, text: &str, shared_size: u32) -> Result<()> {
        let mut bytes = format!("{text}\0").into_bytes();
        let length = bytes.len() as u32;
        bytes.resize(bytes.len().next_multiple_of(4), 0);
        // No text has more tokens than bytes.
        let header = [stage_number(stage), length, length, if stage == Stage::Compute { shared_size } else { 0 }];
        let words: Vec<_> =
            header.into_iter().chain(bytes.as_chunks().0.iter().copied().map(u32::from_ne_bytes)).collect();
        let handle = self.object(Object::Shader, &words)?;
        self.command(Command::BindShader, &[handle, stage_number(stage)])
    }

    /// Runs a row of workgroups, and makes what they write visible.
    pub fn dispatch(&mut self, groups: u32) -> Result<()> {
        self.command(Command::Dispatch, &[0, 0, 0, groups, 1, 1, 0, 0])?;
        self.command(Command::MemoryBarrier, &[u32::MAX])
    }

    /// Makes one layer of a texture the colour buffer, and fills it.
    pub fn clear(&mut self, texture: u32, layer: u32, color: [f32; 4]) -> Result<()> {
        const FIRST_COLOR_BUFFER: u32 = 1 << 2;
        let surface = self.object(Object::Surface, &[texture, FLOAT4, 0, layer | layer << 16])?;
        self.command(Command::Framebuffer, &[1, 0, surface])?;
        self.command(Command::Clear, &[&[FIRST_COLOR_BUFFER][..], &color.map(f32::to_bits), &[0; 3]].concat())
    }
}
