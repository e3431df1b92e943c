//! The commands that the project's own tests use, as calls of OpenGL.

use std::ffi::CString;

use anyhow::{Context as _, Result, bail, ensure};

use super::functions::*;
use super::{Context, enums_of, generate};
use crate::shader_test::texture::{Format, Target, Texture};
use crate::shader_test::values::{Scalar, floats, number, words};

impl Context<'_> {
    pub(super) fn execute(&mut self, line: &str) -> Result<()> {
        let gl = self.gl;
        match words(line)[..] {
            ["draw", "arrays", mode, first, count] => self.draw(named(mode)?, number(first)?, number(count)?)?,
            ["xfb", "draw", "arrays", mode, first, count] => unsafe {
                (gl.glBeginTransformFeedback)(named(mode)?);
                self.draw(named(mode)?, number(first)?, number(count)?)?;
                (gl.glEndTransformFeedback)();
            },
            ["xfb", "buffer", "object", index, size] => unsafe {
                let (buffer, zeros) = (generate(gl.glGenBuffers), vec![0; number(size)?]);
                (gl.glBindBufferBase)(GL_TRANSFORM_FEEDBACK_BUFFER, number(index)?, buffer);
                (gl.glBufferData)(GL_TRANSFORM_FEEDBACK_BUFFER, zeros.len(), zeros.as_ptr(), GL_STREAM_READ);
                self.buffers.insert(number(index)?, (buffer, zeros.len()));
            },
            ["clear"] => unsafe { (gl.glClear)(GL_COLOR_BUFFER_BIT) },
            ["clear", "color", r, g, b, a] => unsafe {
                (gl.glClearColor)(number(r)?, number(g)?, number(b)?, number(a)?)
            },
            ["uniform", ty, name, ref value @ ..] => self.set_uniform(ty, name, value)?,
            ["texture", ref description @ ..] => self.create_texture(description)?,
            ["fb", "tex", "2d", ref units @ ..] => self.bind_textures(units)?,
            ["fb", "ms", format, width, height, samples] => {
                self.bind_renderbuffer(Format::named(format)?, [number(width)?, number(height)?], number(samples)?);
            }
            ref command => self.set_state(command)?,
        }
        Ok(())
    }

    fn set_state(&self, command: &[&str]) -> Result<()> {
        let gl = self.gl;
        unsafe {
            match *command {
                ["alpha", "test", function, reference] => {
                    (gl.glEnable)(GL_ALPHA_TEST);
                    (gl.glAlphaFunc)(named(function)?, number(reference)?);
                }
                ["blend", "equation", equation] => {
                    (gl.glEnable)(GL_BLEND);
                    (gl.glBlendEquation)(named(equation)?);
                }
                ["blend", "barrier"] => (gl.glBlendBarrier)(),
                ["clamp", color, switch] => (gl.glClampColor)(named(color)?, (switch == "on").into()),
                ["clip", "plane", index, ref plane @ ..] => {
                    (gl.glClipPlane)(
                        GL_CLIP_PLANE0 + number::<u32>(index)?,
                        floats::<4>(plane)?.map(f64::from).as_ptr(),
                    );
                }
                ["enable", name] => match name.strip_prefix("GL_CLIP_PLANE") {
                    Some(index) => (gl.glEnable)(GL_CLIP_PLANE0 + number::<u32>(index)?),
                    None => (gl.glEnable)(named(name)?),
                },
                ["ortho", left, right, bottom, top] => {
                    (gl.glMatrixMode)(GL_PROJECTION);
                    (gl.glOrtho)(number(left)?, number(right)?, number(bottom)?, number(top)?, -1.0, 1.0);
                }
                ["point", "size", size] => (gl.glPointSize)(number(size)?),
                ["shade", "model", "flat"] => (gl.glShadeModel)(GL_FLAT),
                ["sprite", "coordinates", unit] => {
                    (gl.glActiveTexture)(GL_TEXTURE0 + number::<u32>(unit)?);
                    (gl.glTexEnvi)(GL_POINT_SPRITE, GL_COORD_REPLACE, 1);
                }
                ["sprite", "origin", origin] => (gl.glPointParameteri)(GL_POINT_SPRITE_COORD_ORIGIN, named(origin)?),
                _ => bail!("it is no known command"),
            }
        }
        Ok(())
    }

    fn draw(&self, mode: u32, first: u32, count: u32) -> Result<()> {
        let gl = self.gl;
        for (location, array) in (0..).zip(&self.arrays) {
            let needed = (first + count) as usize * array.shape.rows * size_of::<f32>();
            ensure!(array.shape.scalar == Scalar::Float && needed <= array.bytes.len(), "{} lacks floats", array.name);
            unsafe {
                (gl.glEnableVertexAttribArray)(location);
                (gl.glVertexAttribPointer)(location, array.shape.rows as u32, GL_FLOAT, 0, 0, array.bytes.as_ptr());
            }
        }
        unsafe { (gl.glDrawArrays)(mode, first, count) };
        Ok(())
    }

    fn set_uniform(&self, ty: &str, name: &str, value: &[&str]) -> Result<()> {
        let gl = self.gl;
        for &program in &self.programs {
            unsafe {
                let location = (gl.glGetUniformLocation)(program, CString::new(name)?.as_ptr());
                match (ty, value) {
                    ("int", [value]) => (gl.glProgramUniform1i)(program, location, number(value)?),
                    ("float", [value]) => (gl.glProgramUniform1f)(program, location, number(value)?),
                    ("vec3", _) => (gl.glProgramUniform3fv)(program, location, 1, floats::<3>(value)?.as_ptr()),
                    ("vec4", _) => (gl.glProgramUniform4fv)(program, location, 1, floats::<4>(value)?.as_ptr()),
                    ("mat2", _) => {
                        (gl.glProgramUniformMatrix2fv)(program, location, 1, 0, floats::<4>(value)?.as_ptr())
                    }
                    _ => bail!("no uniform of this type is set here"),
                }
            }
        }
        Ok(())
    }

    fn create_texture(&mut self, description: &[&str]) -> Result<()> {
        let (gl, (unit, texture)) = (self.gl, Texture::parse(description)?);
        let (target, [width, height, _], [texels]) = (texture.target, texture.size, &texture.levels[..]) else {
            bail!("no mipmaps are made here");
        };
        let target = if target == Target::Rectangle { GL_TEXTURE_RECTANGLE } else { GL_TEXTURE_2D };
        let (name, [internal, channels, ty]) = (generate(gl.glGenTextures), enums_of(texture.format));
        unsafe {
            (gl.glActiveTexture)(GL_TEXTURE0 + unit);
            (gl.glBindTexture)(target, name);
            (gl.glTexImage2D)(target, 0, internal, width, height, 0, channels, ty, texels.as_ptr());
            for (filter, wrap) in
                [(GL_TEXTURE_MIN_FILTER, GL_TEXTURE_WRAP_S), (GL_TEXTURE_MAG_FILTER, GL_TEXTURE_WRAP_T)]
            {
                (gl.glTexParameteri)(target, filter, GL_NEAREST);
                (gl.glTexParameteri)(target, wrap, GL_CLAMP_TO_EDGE);
            }
        }
        self.textures.insert(unit, (name, texture.format, [width, height]));
        Ok(())
    }

    fn bind_textures(&mut self, units: &[&str]) -> Result<()> {
        let texture = |unit: &&str| self.textures.get(&number(unit)?).copied().context("a unit has no texture");
        let textures = units.iter().map(texture).collect::<Result<Vec<_>>>()?;
        self.bind_framebuffer(textures.iter().map(|&(_, format, _)| format).collect(), textures[0].2);
        for (attachment, (name, ..)) in (GL_COLOR_ATTACHMENT0..).zip(textures) {
            unsafe { (self.gl.glFramebufferTexture2D)(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0) };
        }
        Ok(())
    }
}
