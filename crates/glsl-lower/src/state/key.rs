//! The key of a variant.

use glsl_dialect::named_enum;

use crate::from_opengl::Options;

named_enum! {
    /// A function of `glAlphaFunc`. They are in the order of OpenGL's numbers, from `GL_NEVER` on.
    #[non_exhaustive]
    Comparison {
        Never "never", Less "less", Equal "equal", LessEqual "less-equal",
        Greater "greater", NotEqual "not-equal", GreaterEqual "greater-equal", Always "always",
    }
}

named_enum! {
    /// Where the size of a point comes from.
    #[non_exhaustive]
    PointSize {
        /// From the shader alone. It is for primitives other than points, too.
        Shader "shader",
        /// From the uniform, if the shader does not write `gl_PointSize`.
        Default "default",
        /// From the uniform in any case, as without `GL_PROGRAM_POINT_SIZE`.
        Fixed "fixed",
    }
}

named_enum! {
    /// An equation of `GL_KHR_blend_equation_advanced`.
    #[non_exhaustive]
    BlendEquation {
        Multiply "multiply", Screen "screen", Overlay "overlay", Darken "darken", Lighten "lighten",
        ColorDodge "colordodge", ColorBurn "colorburn", HardLight "hardlight", SoftLight "softlight",
        Difference "difference", Exclusion "exclusion",
        HslHue "hsl_hue", HslSaturation "hsl_saturation", HslColor "hsl_color", HslLuminosity "hsl_luminosity",
    }
}

/// The OpenGL state that a variant has compiled into it. The default is that of a new context which draws to a texture.
/// Numbers that change often are uniforms, and not in here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DrawState {
    /// Row 0 of the image is the top of the picture, as in a window. Otherwise it is OpenGL's row 0.
    pub window: bool,
    /// For a window, a viewport of negative height turns the picture over, so `gl_Position` need not.
    pub viewport_flips_y: bool,
    /// The alpha test. A disabled one is [`Comparison::Always`].
    pub alpha_test: Comparison,
    /// Bit `i` is `GL_CLIP_DISTANCEi`, which is also `GL_CLIP_PLANEi`.
    pub clip_planes: u8,
    /// `GL_VERTEX_PROGRAM_TWO_SIDE`: a back face gets the back colours.
    pub two_sided_color: bool,
    /// `glShadeModel(GL_FLAT)`.
    pub flat_color: bool,
    /// Where the size of a point comes from.
    pub point_size: PointSize,
    /// Bit `i` is `GL_COORD_REPLACE` of `gl_TexCoord[i]`. Set it only for drawing sprites.
    pub sprite_coordinates: u8,
    /// `GL_POINT_SPRITE_COORD_ORIGIN` is `GL_LOWER_LEFT`.
    pub sprite_origin_lower_left: bool,
    /// `GL_CLAMP_VERTEX_COLOR`, which is on by default.
    pub clamp_vertex_color: bool,
    /// `GL_CLAMP_FRAGMENT_COLOR`.
    pub clamp_fragment_color: bool,
    /// How many colour attachments there are: 1 by default.
    pub color_attachments: u8,
    /// The attachments have several samples, so framebuffer fetch and advanced blending run for each.
    pub multisampled: bool,
    /// An advanced blend equation, which the shader computes. The device must then not blend.
    pub blend_equation: Option<BlendEquation>,
}

impl Default for DrawState {
    fn default() -> Self {
        Self {
            window: false,
            viewport_flips_y: false,
            alpha_test: Comparison::Always,
            clip_planes: 0,
            two_sided_color: false,
            flat_color: false,
            point_size: PointSize::Shader,
            sprite_coordinates: 0,
            sprite_origin_lower_left: false,
            clamp_vertex_color: true,
            clamp_fragment_color: false,
            color_attachments: 1,
            multisampled: false,
            blend_equation: None,
        }
    }
}

impl DrawState {
    /// What is turned over on a device that has OpenGL's conventions.
    pub(super) fn flips(&self) -> Options {
        Options {
            flip_y: self.window && !self.viewport_flips_y,
            flip_frag_coord: self.window,
            flip_dfdy: self.window,
            flip_point_coord: self.window != self.sprite_origin_lower_left,
            ..Options::NO_FIX_UPS
        }
    }

    /// `options`, with the flips and the attachments of this state.
    pub(crate) fn fix_ups(&self, options: &Options) -> Options {
        let Options { flip_y, flip_frag_coord, flip_dfdy, flip_point_coord, .. } = self.flips();
        // Vulkan counts a sprite's coordinates from row 0, and OpenGL towards it.
        let (flip_point_coord, color_attachments) = (!flip_point_coord, self.color_attachments.into());
        Options { flip_y, flip_frag_coord, flip_dfdy, flip_point_coord, color_attachments, ..*options }
    }
}
