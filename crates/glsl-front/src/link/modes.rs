//! The layout qualifiers of a whole stage: any of its shaders may declare one, and all that do must agree.

use glsl_ir::{Modes, Stage};

use super::Errors;
use super::shader::Shader;

/// Whether the two agree. `own` becomes whichever is declared.
fn agree<T: PartialEq + Copy>(own: &mut Option<T>, given: Option<T>) -> bool {
    *own = own.or(given);
    given.is_none() || *own == given
}

/// Adds the qualifiers of `from` to those of `into`.
pub(super) fn merge(into: &mut Shader, from: &Shader, errors: &mut Errors) {
    let (own, given) = (&mut into.unit.module.modes, &from.module().modes);
    let mut ids = own.local_size_ids.iter_mut().zip(given.local_size_ids);
    let agreements = [
        (ids.all(|(own, given)| agree(own, given)) && agree(&mut own.local_size, given.local_size), "workgroup size"),
        (agree(&mut own.input_primitive, given.input_primitive), "input primitive"),
        (agree(&mut own.output_primitive, given.output_primitive), "output primitive"),
        (agree(&mut own.output_vertices, given.output_vertices), "number of output vertices"),
        (agree(&mut own.invocations, given.invocations), "number of invocations"),
        (agree(&mut own.spacing, given.spacing), "vertex spacing"),
        (agree(&mut own.winding, given.winding), "vertex order"),
        (agree(&mut own.depth, given.depth), "layout of `gl_FragDepth`"),
    ];
    for (_, what) in agreements.iter().filter(|(agrees, _)| !agrees) {
        errors.in_shader(from, format!("another {} shader declares a different {what}", from.stage_name()));
    }
    own.point_mode |= given.point_mode;
    own.early_fragment_tests |= given.early_fragment_tests;
    own.origin_upper_left |= given.origin_upper_left;
    own.pixel_center_integer |= given.pixel_center_integer;
    own.blend_support.extend_from_slice(&given.blend_support);
    own.blend_support.sort_unstable();
    own.blend_support.dedup();
    for stride in &given.xfb_strides {
        if !own.xfb_strides.contains(stride) {
            own.xfb_strides.push(*stride);
        }
    }
}

/// Checks that a stage has the qualifiers that it cannot do without.
pub(super) fn check_complete(shader: &Shader, errors: &mut Errors) {
    let Modes { local_size, input_primitive, output_primitive, output_vertices, .. } = &shader.module().modes;
    let needs: &[(bool, &str)] = match shader.stage() {
        Stage::Vertex | Stage::Fragment => return,
        Stage::TessControl => &[(output_vertices.is_some(), "its patch size, as in `layout(vertices = 3) out;`")],
        Stage::TessEvaluation => &[(input_primitive.is_some(), "its domain, as in `layout(triangles) in;`")],
        Stage::Geometry => &[
            (input_primitive.is_some(), "its input primitive, as in `layout(triangles) in;`"),
            (output_primitive.is_some(), "its output primitive, as in `layout(triangle_strip) out;`"),
            (output_vertices.is_some(), "its most vertices, as in `layout(max_vertices = 3) out;`"),
        ],
        // Vulkan's compilers take a workgroup of one.
        Stage::Compute => {
            &[(local_size.is_some() || shader.is_vulkan(), "its workgroup size, as in `layout(local_size_x = 64) in;`")]
        }
    };
    for (_, what) in needs.iter().filter(|(is_declared, _)| !is_declared) {
        errors.in_shader(shader, format!("a {} shader must declare {what}", shader.stage_name()));
    }
}
