//! The values of uniforms, and the bytes of the blocks that hold them.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use glsl_opt::reflect::{Block, BlockMember, CLIP_PLANES, NonFinite, Number, POINT_SIZE};

use super::matrices::{IDENTITY, Matrix, inverse, transpose};
use crate::shader_test::values::{Scalar, Shape, split_index};

const LIGHTS: usize = 8;
const TEXTURE_MATRICES: usize = 8;

/// One element of a uniform, packed.
struct Value {
    /// Which of an array of blocks it is in.
    block: u32,
    element: u32,
    bytes: Vec<u8>,
}

/// The values that have been set, in order, by OpenGL's names less a last index.
pub struct Uniforms(BTreeMap<String, Vec<Value>>);

impl Uniforms {
    /// As much of OpenGL's initial state as tests read.
    pub fn new() -> Self {
        let mut uniforms = Self(BTreeMap::new());
        uniforms.set_projection(IDENTITY);
        uniforms.set_matrix("gl_ModelViewMatrix", 0, IDENTITY);
        (0..TEXTURE_MATRICES).for_each(|unit| uniforms.set_matrix("gl_TextureMatrix", unit, IDENTITY));
        uniforms.set_floats("gl_NormalMatrix", &[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]);
        for name in [POINT_SIZE, "gl_Point.size", "gl_NormalScale", "gl_DepthRange.far", "gl_DepthRange.diff"] {
            uniforms.set_floats(name, &[1.0]);
        }
        for light in 0..LIGHTS {
            uniforms.set_floats(&format!("gl_LightSource[{light}].ambient"), &[0.0, 0.0, 0.0, 1.0]);
            uniforms.set_floats(&format!("gl_LightSource[{light}].constantAttenuation"), &[1.0]);
        }
        uniforms
    }

    /// `block` chooses from an array of blocks.
    pub fn set(&mut self, name: &str, block: u32, bytes: Vec<u8>) {
        let (name, element) = split_index(name);
        self.0.entry(name.into()).or_default().push(Value { block, element, bytes });
    }

    pub fn set_floats(&mut self, name: &str, values: &[f32]) {
        self.set(name, 0, values.iter().flat_map(|value| value.to_le_bytes()).collect());
    }

    /// No command changes the model-view matrix.
    pub fn set_projection(&mut self, matrix: Matrix) {
        self.set_matrix("gl_ProjectionMatrix", 0, matrix);
        self.set_matrix("gl_ModelViewProjectionMatrix", 0, matrix);
    }

    /// GLSL 1.30 compares `gl_Position` with the planes as they are, if there is no `gl_ClipVertex`.
    pub fn set_clip_plane(&mut self, index: usize, plane: [f32; 4]) {
        for name in ["gl_ClipPlane", CLIP_PLANES] {
            self.set_floats(&format!("{name}[{index}]"), &plane);
        }
    }

    fn set_matrix(&mut self, name: &str, element: usize, matrix: Matrix) {
        for (form, matrix) in [("", matrix), ("Inverse", inverse(matrix))] {
            self.set_floats(&format!("{name}{form}[{element}]"), matrix.as_flattened());
            self.set_floats(&format!("{name}{form}Transpose[{element}]"), transpose(matrix).as_flattened());
        }
    }

    /// The value of a sampler or an image, by its full name, if it has been set.
    pub fn unit(&self, name: &str) -> Option<u32> {
        let (name, element) = split_index(name);
        let value = self.0.get(name)?.iter().rfind(|value| value.element == element)?;
        Some(u32::from_le_bytes(*value.bytes.first_chunk()?))
    }

    /// The bytes of a block, or of element `index` of an array of blocks, from its declaration in each stage.
    pub fn contents(&self, declarations: &[&Block], index: u32) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for block in declarations {
            bytes.resize(bytes.len().max(block.size as usize), 0);
            self.fill(&mut bytes, block, index)?;
        }
        Ok(bytes)
    }

    fn fill(&self, bytes: &mut [u8], block: &Block, index: u32) -> Result<()> {
        for member in &block.members {
            let shape = Shape::named(&member.ty)?;
            let initializer = member.initializer.iter().flat_map(|all| all.chunks(shape.columns * shape.rows));
            for (element, numbers) in (0..).zip(initializer) {
                let value = numbers.iter().map(|number| encode(number, shape.scalar)).collect::<Result<Vec<_>>>()?;
                store(bytes, member, shape, element, &value.concat());
            }
            let values = self.0.get(&format!("{}.{}", block.name, member.name)).or(self.0.get(&member.name));
            let is_here = |value: &&Value| {
                (block.array_length.is_none() || value.block == index)
                    && value.element < member.array_length.unwrap_or(1)
            };
            for value in values.into_iter().flatten().filter(is_here) {
                store(bytes, member, shape, value.element, &value.bytes);
            }
        }
        Ok(())
    }
}

fn encode(number: &Number, scalar: Scalar) -> Result<Vec<u8>> {
    scalar.encode(&match *number {
        Number::Bool(value) => u8::from(value).to_string(),
        Number::Integer(value) => value.to_string(),
        Number::Large(value) => value.to_string(),
        Number::Float(value) => value.to_string(),
        Number::NonFinite(NonFinite::Infinity) => "inf".into(),
        Number::NonFinite(NonFinite::NegativeInfinity) => "-inf".into(),
        Number::NonFinite(NonFinite::Nan) => "nan".into(),
        _ => bail!("{number:?} is a new kind of number"),
    })
}

/// Spreads the packed `value` over one element of a member.
fn store(bytes: &mut [u8], member: &BlockMember, shape: Shape, element: u32, value: &[u8]) {
    let start = (member.offset + element * member.array_stride.unwrap_or(0)) as usize;
    let (size, stride) = (shape.scalar.size(), member.matrix_stride.unwrap_or(0) as usize);
    let (column_stride, row_stride) = if member.row_major { (size, stride) } else { (stride, size) };
    for (at, component) in value.chunks_exact(size).take(shape.columns * shape.rows).enumerate() {
        let offset = start + at / shape.rows * column_stride + at % shape.rows * row_stride;
        bytes[offset..][..size].copy_from_slice(component);
    }
}
