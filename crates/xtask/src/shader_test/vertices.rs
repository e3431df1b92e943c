//! The vertices of a draw: a test's `[vertex data]`, or the corners of a rectangle.

use anyhow::{Context, Result, bail};

use super::lines;
use super::values::{Scalar, Shape, number, words};

/// A scalar or vector for each vertex.
#[derive(Clone)]
pub struct VertexArray {
    /// The name of the input, with the index if it is an array.
    pub name: String,
    /// How many locations past that input's first it goes to.
    pub column: u32,
    pub shape: Shape,
    pub bytes: Vec<u8>,
}

impl VertexArray {
    pub fn floats<const N: usize>(name: &str, values: &[[f32; N]]) -> Self {
        let bytes = values.as_flattened().iter().flat_map(|value| value.to_le_bytes()).collect();
        Self { name: name.into(), column: 0, shape: Shape { scalar: Scalar::Float, columns: 1, rows: N }, bytes }
    }

    /// A heading is `name/C type/GLSL type[/column]`, or `name/scalar type/rows`. Narrow integers are widened.
    fn headed(heading: &str) -> Result<Self> {
        let [name, stored, declared, ref column @ ..] = heading.split('/').collect::<Vec<_>>()[..] else {
            bail!("`{heading}` is no heading of vertex data");
        };
        let shape = match number(declared) {
            Ok(rows) => Shape { rows, ..Shape::named(stored)? },
            Err(_) => Shape { columns: 1, ..Shape::named(declared)? },
        };
        let column = column.first().map_or(Ok(0), |word| number(word))?;
        Ok(Self { name: name.into(), column, shape, bytes: Vec::new() })
    }

    /// The arrays of a `[vertex data]` section: a line of headings, and then a line for each vertex.
    pub fn parse(section: &str) -> Result<Vec<Self>> {
        let mut lines = lines(section);
        let mut arrays =
            lines.next().into_iter().flat_map(str::split_whitespace).map(Self::headed).collect::<Result<Vec<_>>>()?;
        for line in lines {
            let mut rest = &words(line)[..];
            for array in &mut arrays {
                let (own, others) = rest.split_at_checked(array.shape.rows).context("a vertex has too few numbers")?;
                array.bytes.extend(array.shape.encode(own)?);
                rest = others;
            }
        }
        Ok(arrays)
    }
}

/// A rectangle as a strip of two triangles.
pub fn corners([x, y, width, height]: [f32; 4]) -> [[f32; 2]; 4] {
    [[x, y], [x + width, y], [x, y + height], [x + width, y + height]]
}
