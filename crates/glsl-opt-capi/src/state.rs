//! `glsl_opt_draw_state`, which the caller makes. So it starts with its size, which lets later releases add members.

use glsl_opt::{BlendEquation, Comparison, PointSize};

use crate::boundary::{Failure, items, member, required};

/// A `uint8_t`, which is no `char`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Byte(u8);

impl Byte {
    fn is_on(self) -> bool {
        self.0 != 0
    }
}

#[repr(C)]
pub(crate) struct DrawState {
    pub size: u32,
    pub alpha_func: u32,
    pub blend_equation: u32,
    pub color_attachments: Byte,
    pub multisampled: Byte,
    pub window: Byte,
    pub viewport_flips_y: Byte,
    pub clip_planes: Byte,
    pub two_sided_color: Byte,
    pub flat_color: Byte,
    pub point_size: Byte,
    pub sprite_coordinates: Byte,
    pub sprite_origin_lower_left: Byte,
    pub unclamped_vertex_color: Byte,
    pub clamp_fragment_color: Byte,
}

/// `glsl_opt_point_size`, in the order of its values.
pub(crate) const POINT_SIZES: [PointSize; 3] = [PointSize::Shader, PointSize::Default, PointSize::Fixed];

/// The first of the comparisons.
const GL_NEVER: u32 = 0x0200;

/// # Safety
/// `pointer` is null, or points to as many bytes as the `uint32_t` at its start says.
pub(crate) unsafe fn read(pointer: *const DrawState) -> Result<glsl_opt::DrawState, Failure> {
    let size = *required(unsafe { pointer.cast::<u32>().as_ref() }, "state")?;
    let bytes = unsafe { items(pointer.cast::<u8>(), size as usize, "state")? };
    match bytes.get(size_of::<DrawState>()..) {
        None => Err(Failure::bad_argument("size", "is less than that of the state")),
        Some(later) if later.iter().any(|&byte| byte != 0) => {
            Err(Failure::bad_argument("state", "sets a member that only a later release has"))
        }
        Some(_) => unsafe { &*pointer }.to_key(),
    }
}

impl DrawState {
    fn to_key(&self) -> Result<glsl_opt::DrawState, Failure> {
        let mut key = glsl_opt::DrawState::default();
        if self.alpha_func != 0 {
            key.alpha_test = member(Comparison::ALL, self.alpha_func.wrapping_sub(GL_NEVER), "alpha_func")?;
        }
        if self.blend_equation != 0 {
            let unknown = || Failure::bad_argument("blend_equation", "is no advanced equation");
            key.blend_equation = Some(BlendEquation::from_gl(self.blend_equation).ok_or_else(unknown)?);
        }
        key.color_attachments = self.color_attachments.0;
        key.multisampled = self.multisampled.is_on();
        key.window = self.window.is_on();
        key.viewport_flips_y = self.viewport_flips_y.is_on();
        key.clip_planes = self.clip_planes.0;
        key.two_sided_color = self.two_sided_color.is_on();
        key.flat_color = self.flat_color.is_on();
        key.point_size = member(&POINT_SIZES, self.point_size.0.into(), "point_size")?;
        key.sprite_coordinates = self.sprite_coordinates.0;
        key.sprite_origin_lower_left = self.sprite_origin_lower_left.is_on();
        key.clamp_vertex_color = !self.unclamped_vertex_color.is_on();
        key.clamp_fragment_color = self.clamp_fragment_color.is_on();
        Ok(key)
    }
}
