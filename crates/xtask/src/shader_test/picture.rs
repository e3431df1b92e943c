//! Pixels that were read back, and the commands that probe them.

use anyhow::{Result, bail, ensure};

use super::texture::{Color, Format};
use super::values::{floats, unsupported};

#[derive(Clone)]
pub struct Picture {
    pub format: Format,
    pub width: usize,
    /// From the bottom row up, as `glReadPixels` gives them.
    pub bytes: Vec<u8>,
}

impl Picture {
    fn row_size(&self) -> usize {
        self.width * self.format.size()
    }

    pub fn upside_down(&self) -> Self {
        Self { bytes: self.bytes.rchunks(self.row_size()).collect::<Vec<_>>().concat(), ..*self }
    }

    pub fn pixels(&self) -> impl Iterator<Item = Color> {
        self.bytes.chunks(self.format.size()).map(|texel| self.format.decode(texel))
    }

    /// Carries out a command that starts with `probe` or `relative probe`.
    pub fn probe(&self, command: &[&str], tolerance: Color) -> Result<()> {
        let (width, height) = (self.width as f32, (self.bytes.len() / self.row_size()) as f32);
        let (area, channels, color) = match *command {
            ["probe", "all", channels, ref color @ ..] | ["probe", "warn", "all", channels, ref color @ ..] => {
                ([0.0, 0.0, width, height], channels, color)
            }
            ["probe", "rect", channels, ref rest @ ..] => (floats(rest)?, channels, &rest[4..]),
            ["relative", "probe", "rect", channels, ref rest @ ..] if rest.first() != Some(&"int") => {
                let [x, y, w, h] = floats(rest)?;
                ([x * width, y * height, w * width, h * height], channels, &rest[4..])
            }
            ["probe", channels @ ("rgb" | "rgba"), ref rest @ ..] => {
                let [x, y] = floats(rest)?;
                ([x, y, 1.0, 1.0], channels, &rest[2..])
            }
            ["relative", "probe", channels @ ("rgb" | "rgba"), ref rest @ ..] => {
                let [x, y] = floats(rest)?;
                ([(x * width).min(width - 1.0), (y * height).min(height - 1.0), 1.0, 1.0], channels, &rest[2..])
            }
            _ => return unsupported(format!("the command `{}`", command[..2].join(" "))),
        };
        let expected = if channels == "rgb" { floats::<3>(color)?.to_vec() } else { floats::<4>(color)?.to_vec() };
        self.expect(area.map(|it| it as usize), &expected, tolerance)
    }

    fn expect(&self, [left, bottom, width, height]: [usize; 4], expected: &[f32], tolerance: Color) -> Result<()> {
        let (size, rows) = (self.format.size(), self.bytes.chunks(self.row_size()));
        ensure!(left + width <= self.width && bottom + height <= rows.len(), "it probes outside the picture");
        for (y, row) in rows.enumerate().skip(bottom).take(height) {
            let row = &row[left * size..][..width * size];
            // Most rows have one colour, and this saves a debug build most of its time.
            let is_uniform = row.get(size..).is_some_and(|rest| row.starts_with(rest));
            for (x, texel) in (left..).zip(row.chunks(size)).take(if is_uniform { 1 } else { width }) {
                let found = self.format.decode(texel);
                if !(0..expected.len()).all(|at| (found[at] - expected[at]).abs() <= tolerance[at]) {
                    bail!("the pixel at {x}, {y} is {found:.2?}");
                }
            }
        }
        Ok(())
    }
}
