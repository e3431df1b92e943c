//! The textures that the command `texture` makes.

use anyhow::Result;

use super::values::{floats, number, unsupported};

pub type Color = [f32; 4];

const RED: Color = [1.0, 0.0, 0.0, 1.0];
const RGBW: [Color; 4] = [RED, [0.0, 1.0, 0.0, 1.0], [0.0, 0.0, 1.0, 1.0], [1.0; 4]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Line,
    Plane,
    Rectangle,
    LineArray,
    PlaneArray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Rgba8,
    Rgba32f,
    R32f,
    /// Fixed-point, so that what is compared with it is clamped.
    Depth,
}

impl Format {
    pub fn named(name: &str) -> Result<Self> {
        match name {
            "GL_RGBA8" => Ok(Self::Rgba8),
            "GL_RGBA32F" => Ok(Self::Rgba32f),
            "GL_R32F" => Ok(Self::R32f),
            _ => unsupported(format!("the format {name}")),
        }
    }

    /// The bytes of a texel.
    pub fn size(self) -> usize {
        match self {
            Self::Depth => 2,
            Self::Rgba8 | Self::R32f => 4,
            Self::Rgba32f => 16,
        }
    }

    pub fn encode(self, color: Color) -> Vec<u8> {
        match self {
            Self::Rgba8 => color.map(|channel| (channel * 255.0).round() as u8).to_vec(),
            Self::Depth => ((color[0] * 65535.0).round() as u16).to_le_bytes().into(),
            Self::Rgba32f | Self::R32f => color.map(f32::to_le_bytes).as_flattened()[..self.size()].into(),
        }
    }

    pub fn decode(self, texel: &[u8]) -> Color {
        let mut color = [0.0, 0.0, 0.0, 1.0];
        match self {
            Self::Rgba8 => color.iter_mut().zip(texel).for_each(|(channel, &byte)| *channel = f32::from(byte) / 255.0),
            Self::Depth => color[0] = f32::from(u16::from_le_bytes([texel[0], texel[1]])) / 65535.0,
            Self::Rgba32f | Self::R32f => {
                color.iter_mut().zip(texel.as_chunks().0).for_each(|(channel, &it)| *channel = f32::from_le_bytes(it));
            }
        }
        color
    }
}

pub struct Texture {
    pub target: Target,
    pub format: Format,
    /// Its width, height and count of layers.
    pub size: [u32; 3],
    /// The texels of each level, from OpenGL's row 0 on.
    pub levels: Vec<Vec<u8>>,
    /// The colour outside of it, unless it clamps to its edge.
    pub border: Option<Color>,
}

impl Texture {
    /// The unit and the texture that the words after `texture` describe.
    pub fn parse(words: &[&str]) -> Result<(u32, Self)> {
        let plane = |width, height| anyhow::Ok([number(width)?, number(height)?, 1]);
        let (unit, texture) = match *words {
            ["rgbw", unit, width, height] => (unit, Self::quarters(Format::Rgba8, plane(width, height)?, RGBW)),
            ["rgbw", unit, width, height, format] if format.starts_with("GL_") => {
                (unit, Self::quarters(Format::named(format)?, plane(width, height)?, RGBW))
            }
            ["checkerboard", unit, "0", width, height, ref colors @ ..] if colors.len() >= 8 => {
                let (even, odd) = (floats(colors)?, floats(&colors[4..])?);
                let board = Self::quarters(Format::Rgba8, plane(width, height)?, [even, odd, odd, even]);
                (unit, Self { border: Some(RED), ..board })
            }
            ["miptree", unit] => {
                let level = |(level, color): (usize, Color)| Format::Rgba8.encode(color).repeat(64 >> (2 * level));
                (unit, Self { levels: RGBW.into_iter().enumerate().map(level).collect(), ..Self::black([8, 8, 1]) })
            }
            ["storage", unit, "2D", format, "1", width, height] => {
                (unit, Self::quarters(Format::named(format)?, plane(width, height)?, [[0.0; 4]; 4]))
            }
            ["shadow1D", unit, width] => (unit, Self::ramp(Target::Line, plane(width, "1")?)),
            ["shadow2D", unit, width, height] => (unit, Self::ramp(Target::Plane, plane(width, height)?)),
            ["shadowRect", unit, width, height] => (unit, Self::ramp(Target::Rectangle, plane(width, height)?)),
            ["shadow1DArray", unit, width, layers] => {
                (unit, Self::ramp(Target::LineArray, [number(width)?, 1, number(layers)?]))
            }
            ["shadow2DArray", unit, width, height, layers] => {
                (unit, Self::ramp(Target::PlaneArray, [number(width)?, number(height)?, number(layers)?]))
            }
            _ => return unsupported(format!("the command `texture {}`", words.first().unwrap_or(&""))),
        };
        Ok((number(unit)?, texture))
    }

    /// What a unit without a texture gives.
    pub fn black(size: [u32; 3]) -> Self {
        Self::quarters(Format::Rgba8, size, [[0.0, 0.0, 0.0, 1.0]; 4])
    }

    /// The colours are those of the lower left, lower right, upper left and upper right.
    fn quarters(format: Format, size: [u32; 3], colors: [Color; 4]) -> Self {
        let [width, height, _] = size.map(|length| length as usize);
        let half = |left, right, rows| {
            let row = [format.encode(left).repeat(width / 2), format.encode(right).repeat(width - width / 2)];
            row.concat().repeat(rows)
        };
        let texels = [half(colors[0], colors[1], height / 2), half(colors[2], colors[3], height - height / 2)];
        Self { target: Target::Plane, format, size, levels: vec![texels.concat()], border: None }
    }

    /// Depths from 0 at the left to 1 at the right.
    fn ramp(target: Target, size: [u32; 3]) -> Self {
        let [width, height, layers] = size;
        let row: Vec<u8> = (0..width).flat_map(|x| Format::Depth.encode([x as f32 / (width - 1) as f32; 4])).collect();
        Self { target, format: Format::Depth, size, levels: vec![row.repeat((height * layers) as usize)], border: None }
    }
}
