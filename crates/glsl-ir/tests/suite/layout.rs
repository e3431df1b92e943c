//! Block layouts and location counts, against figures worked out from the OpenGL and Vulkan specifications.

use glsl_ir::layout::{Layouts, Rules};
use glsl_ir::text::parse;
use glsl_ir::{Module, Packing, Type};

const STRUCTS: &str = "
    (spec_constant int n (constant_id 0) (init 2)) (spec_constant int more (init (add n 1)))
    (struct Pair (int d) (bvec2 e))
    (struct Wide (uvec3 j) (vec2 k) ((array float 2) l) (vec2 m) ((array mat3 2) n))
    (struct Ragged (double a) (float b))
    (struct Turned (mat2x3 m))";

fn last_global(declarations: &str) -> (Module, Type) {
    let module = parse(&format!("{STRUCTS} {declarations}")).unwrap();
    let ty = module[*module.globals.last().unwrap()].ty;
    (module, ty)
}

#[test]
fn members_lie_where_their_packing_says() {
    // The example of `GL_ARB_uniform_buffer_object`.
    let example = "(float a) (vec2 b) (vec3 c) (Pair f) (float g) ((array float 2) h) (mat2x3 i) ((array Wide 2) o)";
    let cases: &[(Packing, &str, &[u32], u32)] = &[
        (Packing::Std140, example, &[0, 8, 16, 32, 48, 64, 96, 128], 480),
        (Packing::Shared, example, &[0, 8, 16, 32, 48, 64, 96, 128], 480),
        (Packing::Std430, example, &[0, 8, 16, 32, 48, 52, 64, 96], 384),
        (Packing::Scalar, example, &[0, 4, 12, 24, 36, 40, 48, 72], 288),
        (Packing::Std140, "(vec3 a) (float b) (dvec3 c) (float16_t d) (u8vec3 e)", &[0, 12, 32, 56, 60], 64),
        (Packing::Std430, "(mat2x3 a row_major) (Turned b row_major) (Turned c) (int d)", &[0, 24, 48, 80], 96),
        (
            Packing::Std140,
            "(mat2 a) (int b (offset 36)) (int c (align 64)) (int d (offset 68) (align 16))",
            &[0, 36, 64, 80],
            96,
        ),
        (Packing::Std430, "(int a (offset 32)) (int b (offset 0)) (int c)", &[32, 0, 4], 36),
        (Packing::Scalar, "((array Ragged 2) a) (float b)", &[0, 28], 32),
        (Packing::Std430, "((array vec3 more) a) ((array int) b)", &[0, 48], 64),
        (Packing::Std140, "((array mat4 4000000000) a) (int b)", &[0, u32::MAX], u32::MAX),
    ];
    for &(packing, members, offsets, size) in cases {
        let (module, ty) = last_global(&format!("(block B {members}) (buffer B b)"));
        let (layouts, rules) = (Layouts::new(&module), Rules::new(packing));
        let found = (&*layouts.offsets(ty.as_struct().unwrap(), rules), layouts.extent(ty, rules).size);
        assert_eq!(found, (offsets, size), "{packing:?} {members}");
    }
}

#[test]
fn a_matrix_has_the_stride_of_its_columns_or_rows() {
    let (_, mat2x3) = last_global("(private mat2x3 m)");
    for (packing, strides) in [(Packing::Std140, [16, 16]), (Packing::Std430, [16, 8]), (Packing::Scalar, [12, 8])] {
        let rules = [false, true].map(|row_major| Rules { packing, row_major });
        assert_eq!(rules.map(|rules| rules.matrix_stride(mat2x3)), strides);
        // The third row of the second column.
        assert_eq!(rules.map(|rules| rules.component_offset(mat2x3, 5)), [strides[0] + 8, 2 * strides[1] + 4]);
    }
}

#[test]
fn types_take_their_locations() {
    for (name, locations, as_attribute) in [
        ("float", 1, 1),
        ("dvec2", 1, 1),
        ("dvec3", 2, 1),
        ("mat3x2", 3, 3),
        ("(array dmat2x4 3)", 12, 6),
        ("Wide", 11, 11),
    ] {
        let (module, ty) = last_global(&format!("(input {name} v)"));
        let layouts = Layouts::new(&module);
        assert_eq!(
            (layouts.locations(ty), layouts.opengl_attribute_locations(ty)),
            (locations, as_attribute),
            "{name}"
        );
    }
}

#[test]
fn structs_that_double_are_measured_once_each() {
    let doubling: String = (1..=100).map(|level| format!("(struct S{level} (S{0} a) (S{0} b))", level - 1)).collect();
    let (module, ty) = last_global(&format!("(struct S0 (int a)) {doubling} (private S100 s)"));
    let layouts = Layouts::new(&module);
    assert_eq!([layouts.extent(ty, Rules::new(Packing::Std430)).size, layouts.locations(ty)], [u32::MAX; 2]);
}
