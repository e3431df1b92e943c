//! Textures and images whose texels say where they are.
//!
//! Each is 4 texels along every axis, with 3 layers (2 cubes) and 3 levels where it can have them, and is sampled at
//! the nearest texel. In the register numbered `n`, a texel is `(x, y, z, 10 * n + level)`, where `z` is the depth,
//! layer or face. A depth texel is `(x + 4 * y + 16 * z + 256 * level) / 1024`, and passes references up to that.
//! The 4 samples of a multisampled texel are `(0, 0, z, 10 * n)`.

use anyhow::Result;

use super::context::{
    AS_DEPTH, AS_TARGET, AS_TEXTURE, Command, Context, DEPTH, FLOAT4, INT, INT4, Object, UINT, UINT4,
};
use super::server::{Resource, Shape, Slice};

const SIDE: u32 = 4;
const TEXEL_BYTES: u32 = 16;

pub struct Texture {
    register: u32,
    shape: Shape,
    pub format: u32,
    pub is_multisampled: bool,
}

impl Texture {
    /// From the target and the type or format that declare it.
    pub fn new(register: u32, details: &[&str]) -> Option<Self> {
        let [target, texels, ..] = *details else { return None };
        let shape = match target.trim_start_matches("SHADOW").trim_end_matches("_MSAA") {
            "BUFFER" => Shape::Buffer,
            "1D" => Shape::D1,
            "2D" => Shape::D2,
            "3D" => Shape::D3,
            "CUBE" => Shape::Cube,
            "RECT" => Shape::Rect,
            "1D_ARRAY" => Shape::D1Array,
            "2D_ARRAY" => Shape::D2Array,
            "CUBEARRAY" => Shape::CubeArray,
            _ => return None,
        };
        let format = match texels.trim_start_matches("PIPE_FORMAT_").trim_start_matches("R32G32B32A32_") {
            _ if target.starts_with("SHADOW") => DEPTH,
            "FLOAT" => FLOAT4,
            "SINT" => INT4,
            "UINT" => UINT4,
            "R32_SINT" => INT,
            "R32_UINT" => UINT,
            _ => return None,
        };
        Some(Self { register, shape, format, is_multisampled: target.ends_with("_MSAA") })
    }

    fn levels(&self) -> u32 {
        if self.is_multisampled || matches!(self.shape, Shape::Buffer | Shape::Rect) { 1 } else { 3 }
    }

    fn size(&self, level: u32) -> [u32; 3] {
        let side = SIDE >> level;
        match self.shape {
            Shape::Buffer | Shape::D1 => [side, 1, 1],
            Shape::D2 | Shape::Rect => [side, side, 1],
            Shape::D3 => [side; 3],
            Shape::Cube => [side, side, 6],
            Shape::D1Array => [side, 1, 3],
            Shape::D2Array => [side, side, 3],
            Shape::CubeArray => [side, side, 12],
        }
    }

    fn texel(&self, [x, y, z]: [u32; 3], level: u32) -> Vec<u32> {
        let channels = [x, y, z, 10 * self.register + level];
        match self.format {
            DEPTH => vec![((x + 4 * y + 16 * z + 256 * level) as f32 / 1024.0).to_bits()],
            FLOAT4 => channels.map(|channel| (channel as f32).to_bits()).into(),
            INT | UINT => vec![x],
            _ => channels.into(),
        }
    }

    fn texels(&self, level: u32, z: u32) -> Vec<u32> {
        let [width, height, _] = self.size(level);
        (0..width * height).flat_map(|at| self.texel([at % width, at / width, z], level)).collect()
    }

    pub fn create(&self, context: &mut Context<'_>) -> Result<u32> {
        if self.shape == Shape::Buffer {
            return context.buffer(AS_TEXTURE, &self.texels(0, 0));
        }
        let uses = AS_TEXTURE | if self.format == DEPTH { AS_DEPTH } else { AS_TARGET };
        let samples = if self.is_multisampled { 4 } else { 0 };
        let (shape, format, size, levels) = (self.shape, self.format, self.size(0), self.levels());
        let handle = context.resource(Resource { shape, format, uses, size, levels, samples })?;
        for (level, z) in (0..levels).flat_map(|level| (0..self.size(level)[2]).map(move |z| (level, z))) {
            let [width, height, _] = self.size(level);
            if self.is_multisampled {
                context.clear(handle, z, [0, 0, z, 10 * self.register].map(|channel| channel as f32))?;
            } else {
                let slice = Slice { resource: handle, level, z, size: [width, height] };
                context.connection.write(slice, &self.texels(level, z))?;
            }
        }
        Ok(handle)
    }

    /// What an image binds: all layers of the first level, or all bytes of a buffer.
    pub fn image_range(&self) -> [u32; 2] {
        if self.shape == Shape::Buffer { [0, SIDE * TEXEL_BYTES] } else { [(self.size(0)[2] - 1) << 16, 0] }
    }

    /// All layers of the first level of the `resource` that was created for it, to draw into.
    pub fn surface(&self, context: &mut Context<'_>, resource: u32) -> Result<u32> {
        context.object(Object::Surface, &[resource, self.format, 0, (self.size(0)[2] - 1) << 16])
    }

    /// Puts the `resource` that was created for it, with a sampler, in its register of the stage.
    pub fn bind(&self, context: &mut Context<'_>, resource: u32, stage: u32) -> Result<()> {
        const IDENTITY_SWIZZLE: u32 = 0o3210;
        const CLAMP_TO_EDGE: u32 = 0o222;
        const WITHOUT_LEVELS: u32 = 2 << 11;
        const COMPARE_LESS_OR_EQUAL: u32 = 1 << 15 | 3 << 16;
        let layers = if self.shape == Shape::D3 { 1 } else { self.size(0)[2] };
        let range =
            if self.shape == Shape::Buffer { [0, SIDE - 1] } else { [(layers - 1) << 16, (self.levels() - 1) << 8] };
        let format = self.format | (self.shape as u32) << 24;
        let view = context.object(Object::SamplerView, &[resource, format, range[0], range[1], IDENTITY_SWIZZLE])?;
        let levels = if self.levels() == 1 { WITHOUT_LEVELS } else { 0 };
        let flags = CLAMP_TO_EDGE | levels | if self.format == DEPTH { COMPARE_LESS_OR_EQUAL } else { 0 };
        let state =
            context.object(Object::SamplerState, &[flags, 0, (-1000f32).to_bits(), 1000f32.to_bits(), 0, 0, 0, 0])?;
        context.command(Command::SamplerViews, &[stage, self.register, view])?;
        context.command(Command::SamplerStates, &[stage, self.register, state])
    }
}
