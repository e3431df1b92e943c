//! Gives a program what its declarations ask for, as a driver would, and runs it.
//!
//! Word `i` of constant buffer `b` is the float `1000 * b + i`; the loose uniforms are buffer 0. Word `i` of each
//! storage buffer, and atomic counter `i`, is the integer `i`. All stages share the buffers and images of one number.
//! [`texture`](super::texture) says what textures and images hold.

use std::collections::HashMap;

use anyhow::{Context as _, Result};
use glsl_opt::Stage;

use super::context::{AS_CONSTANTS, AS_STORAGE, AS_TARGET, Command, Context, DEPTH, FLOAT4, Object, stage_number};
use super::server::{Connection, Resource, Shape, Slice};
use super::texture::Texture;

/// What a pixel holds where nothing is drawn.
pub const BACKGROUND: f32 = -1.0;
/// The width and height of the colour buffer.
const SIDE: u32 = 4;
/// The words of each buffer.
const WORDS: u32 = 256;

/// The TGSI of each stage of one program.
pub type Stages = [(Stage, String)];

/// The red channel of each pixel, after the compute stage (if there is one) and then the others have run. If there are
/// `checking` stages, `graphics` draws into their textures, and the pixels are theirs.
pub fn run(connection: &mut Connection, compute: &Stages, graphics: &Stages, checking: &Stages) -> Result<Vec<f32>> {
    let mut scene = Scene { context: Context::new(connection), shared: HashMap::new() };
    for (stage, text) in compute.iter().chain(graphics) {
        scene.context.shader(*stage, text, 4 * WORDS)?;
        text.lines().filter_map(Declaration::parse).try_for_each(|each| scene.supply(*stage, &each))?;
    }
    let context = &mut scene.context;
    if !compute.is_empty() {
        context.dispatch(2)?;
    }
    if !checking.is_empty() {
        draw_into_textures(context, graphics, checking)?;
    }
    let (shape, size) = (Shape::D2, [SIDE, SIDE, 1]);
    let target = context.resource(Resource { shape, format: FLOAT4, uses: AS_TARGET, size, levels: 1, samples: 0 })?;
    context.clear(target, 0, [BACKGROUND; 4])?;
    draw(context, if checking.is_empty() { graphics } else { checking }, false)?;
    let pixels =
        context.connection.read(Slice { resource: target, level: 0, z: 0, size: [SIDE; 2] }, 16 * SIDE * SIDE)?;
    Ok(pixels.as_chunks().0.iter().step_by(4).copied().map(f32::from_ne_bytes).collect())
}

/// Draws with `graphics`, and puts the `checking` stages in its place. Their shadow texture is the depth buffer, and
/// their others are the colour buffers, in order.
fn draw_into_textures(context: &mut Context<'_>, graphics: &Stages, checking: &Stages) -> Result<()> {
    /// Every fragment passes, and writes its depth.
    const DEPTH_TEST: u32 = 1 | 1 << 1 | 7 << 2;
    let declarations = checking.iter().flat_map(|(_, text)| text.lines()).filter_map(Declaration::parse);
    let create = |view: Declaration<'_>| view.texture().and_then(|texture| Ok((texture.create(context)?, texture)));
    let textures = declarations.filter(|each| each.file == "SVIEW").map(create).collect::<Result<Vec<_>>>()?;
    let (mut depth, mut colors) = (0, Vec::new());
    for (resource, texture) in &textures {
        let surface = texture.surface(context, *resource)?;
        if texture.format == DEPTH { depth = surface } else { colors.push(surface) }
    }
    context.command(Command::Framebuffer, &[&[colors.len() as u32, depth][..], &colors].concat())?;
    context.bind_new(Object::DepthAndStencil, &[DEPTH_TEST, 0, 0, 0])?;
    draw(context, graphics, textures.iter().any(|(_, texture)| texture.is_multisampled))?;

    graphics.iter().try_for_each(|&(stage, _)| context.command(Command::BindShader, &[0, stage_number(stage)]))?;
    checking.iter().try_for_each(|(stage, text)| context.shader(*stage, text, 0))?;
    textures.iter().try_for_each(|(resource, texture)| texture.bind(context, *resource, stage_number(Stage::Fragment)))
}

/// Draws one triangle or patch with `stages`, which are bound.
fn draw(context: &mut Context<'_>, stages: &Stages, is_multisampled: bool) -> Result<()> {
    const TRIANGLES: u32 = 4;
    const PATCHES: u32 = 14;
    const ALL_CHANNELS: u32 = 0xF << 27;
    /// Depth clipping, pixel centres at halves, and GL's rule for edges.
    const RASTERIZER: u32 = 1 << 1 | 1 << 29 | 1 << 30;
    const MULTISAMPLING: u32 = 1 << 25;
    /// The first two clip distances.
    const CLIP_PLANES: u32 = 3 << 24;
    let (one, half_side) = (1f32.to_bits(), (SIDE as f32 / 2.0).to_bits());
    let scale = [half_side, half_side, 0.5f32.to_bits()];
    context.command(Command::Viewport, &[&[0][..], &scale, &scale].concat())?;
    context.bind_new(Object::Blend, &[&[0, 0][..], &[ALL_CHANNELS; 8]].concat())?;
    let rasterizer = RASTERIZER | if is_multisampled { MULTISAMPLING } else { 0 };
    context.bind_new(Object::Rasterizer, &[rasterizer, one, 0, CLIP_PLANES, one, 0, 0, 0])?;
    context.bind_new(Object::VertexElements, &[])?;
    let mode = if stages.iter().any(|&(stage, _)| stage == Stage::TessEvaluation) { PATCHES } else { TRIANGLES };
    context.command(Command::Draw, &[0, 3, mode, 0, 1, 0, 0, 0, 0, 0, u32::MAX, 0, 3, 0])
}

/// A line such as `DCL SVIEW[1], 2D, FLOAT`.
struct Declaration<'t> {
    file: &'t str,
    /// The number in its first brackets.
    index: u32,
    /// The words after the first comma.
    details: Vec<&'t str>,
}

impl<'t> Declaration<'t> {
    fn parse(line: &'t str) -> Option<Self> {
        let (file, rest) = line.strip_prefix("DCL ")?.split_once('[')?;
        Some(Self { file, index: rest.split_once(']')?.0.parse().ok()?, details: rest.split(", ").skip(1).collect() })
    }

    fn texture(&self) -> Result<Texture> {
        Texture::new(self.index, &self.details).with_context(|| format!("no texture is {:?}", self.details))
    }
}

struct Scene<'c> {
    context: Context<'c>,
    /// The buffers and images, by file and number.
    shared: HashMap<(String, u32), u32>,
}

impl Scene<'_> {
    fn supply(&mut self, stage: Stage, declaration: &Declaration<'_>) -> Result<()> {
        const READ_AND_WRITE: u32 = 3;
        let (stage, index, bytes) = (stage_number(stage), declaration.index, 4 * WORDS);
        let floats: Vec<_> = (0..WORDS).map(|word| ((1000 * index + word) as f32).to_bits()).collect();
        let integers = |context: &mut Context<'_>| context.buffer(AS_STORAGE, &(0..WORDS).collect::<Vec<_>>());
        match declaration.file {
            "CONST" if index == 0 => self.context.command(Command::Constants, &[&[stage, 0], &floats[..]].concat()),
            "CONST" => {
                let buffer = self.context.buffer(AS_CONSTANTS, &floats)?;
                self.context.command(Command::UniformBuffer, &[stage, index, 0, bytes, buffer])
            }
            "BUFFER" => {
                let buffer = self.shared(declaration, integers)?;
                self.context.command(Command::Buffers, &[stage, index, 0, bytes, buffer])
            }
            "HWATOMIC" => {
                let buffer = self.shared(declaration, integers)?;
                self.context.command(Command::Counters, &[index, 0, bytes, buffer])
            }
            "IMAGE" => {
                let texture = declaration.texture()?;
                let image = self.shared(declaration, |context| texture.create(context))?;
                let range = texture.image_range();
                self.context.command(
                    Command::Images,
                    &[stage, index, texture.format, READ_AND_WRITE, range[0], range[1], image],
                )
            }
            "SVIEW" => {
                let texture = declaration.texture()?;
                let resource = texture.create(&mut self.context)?;
                texture.bind(&mut self.context, resource, stage)
            }
            _ => Ok(()),
        }
    }

    fn shared(
        &mut self,
        declaration: &Declaration<'_>,
        create: impl FnOnce(&mut Context<'_>) -> Result<u32>,
    ) -> Result<u32> {
        let key = (declaration.file.to_owned(), declaration.index);
        let handle = self.shared.get(&key).copied().map_or_else(|| create(&mut self.context), Ok)?;
        self.shared.insert(key, handle);
        Ok(handle)
    }
}
