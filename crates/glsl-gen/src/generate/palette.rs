//! The few types that one program favours. With few, values of one statement find a use in the next.

use std::rc::Rc;

use glsl_opt::Stage;

use super::Generator;
use super::cooperative::COMPONENTS;
use super::invocations::QUAD;
use super::stages::STAGES;
use super::versions::{self, Level, Version};
use crate::Profile;
use crate::number::{BOOL, Class, DOUBLE, FLOAT, HALF, INT, Scalar, UINT};
use crate::tape::{Span, Tape};
use crate::types::Type;

const SIZED: [Scalar; 7] = [
    Scalar { class: Class::Signed, bits: 64 },
    Scalar { class: Class::Unsigned, bits: 64 },
    Scalar { class: Class::Signed, bits: 16 },
    Scalar { class: Class::Unsigned, bits: 16 },
    Scalar { class: Class::Signed, bits: 8 },
    Scalar { class: Class::Unsigned, bits: 8 },
    HALF,
];

pub(super) struct Palette {
    /// The scalar types with their weights.
    scalars: Vec<(Scalar, u32)>,
    width: u8,
    /// The weight of matrices, arrays and structs among types.
    composites: u32,
    pub(super) structs: Vec<Type>,
    pub(super) version: Version,
    /// How many invocations of the last stage run together.
    pub(super) invocations: u8,
    /// The statement that makes a fragment a helper.
    pub(super) demotion: Option<&'static str>,
    /// How many samplers `picture` is an array of, if it is one.
    pub(super) pictures: Option<u8>,
    pub(super) has_narrow_storage: bool,
    pub(super) has_waits: bool,
    pub(super) has_mixed_precisions: bool,
    pub(super) has_invariance: bool,
    pub(super) has_sized_types: bool,
    pub(super) has_doubles: bool,
    pub(super) has_scalar_layout: bool,
    pub(super) has_textures: bool,
    pub(super) has_subgroups: bool,
    pub(super) has_references: bool,
    pub(super) has_dot_products: bool,
    pub(super) has_narrow_floats: bool,
    pub(super) has_memory_scopes: bool,
    /// The components of the factors and the sums of cooperative matrices, if there are any.
    pub(super) matrices: Option<[Scalar; 2]>,
}

/// The version, and the stages in the order of the pipeline.
fn pipeline(profile: Profile, tape: &mut Tape) -> (Version, Vec<Stage>) {
    let is_old = profile.graphics && profile.old_versions && !profile.drawable && tape.chance(15);
    let modern = [(versions::DESKTOP, 80), (versions::ES, if profile.precisions { 30 } else { 20 })];
    let version = match is_old {
        true => tape.pick(&versions::OLD),
        false => tape.weighted(&modern[..1 + usize::from(profile.es)]),
    };
    let stages = if profile.drawable || profile.graphics && profile.linked && tape.chance(if is_old { 35 } else { 15 })
    {
        let has_geometry = !is_old && !profile.drawable && tape.chance(30);
        [Stage::Vertex].into_iter().chain(has_geometry.then_some(Stage::Geometry)).chain([Stage::Fragment]).collect()
    } else if is_old {
        vec![tape.pick(&[Stage::Fragment, Stage::Vertex])]
    } else if profile.graphics && profile.invariance && tape.chance(8) {
        vec![Stage::Vertex]
    } else {
        vec![if profile.graphics { tape.weighted(&STAGES) } else { Stage::Compute }]
    };
    (version, stages)
}

impl Palette {
    /// Also gives the stages to write.
    pub(super) fn new(profile: Profile, tape: &mut Tape) -> (Self, Vec<Stage>) {
        let (version, stages) = pipeline(profile, tape);
        let (stage, size) = (stages[stages.len() - 1], profile.subgroup_size);
        let is_modern = version.level == Level::Modern;
        let is_desktop = is_modern && !version.is_es;
        let is_kernel = is_desktop && stage == Stage::Compute;
        let matrices = (profile.cooperative_matrices && is_kernel && tape.chance(40)).then(|| tape.pick(&COMPONENTS));
        let invocations = match stage {
            _ if matrices.is_some() => size,
            Stage::Compute if profile.invocations && tape.chance(35) => tape.pick(&[size, size + 2, 2 * size]),
            Stage::Fragment if stages.len() > 1 || profile.invocations && tape.chance(50) => QUAD,
            _ => 1,
        };
        let is_alone = invocations == 1;
        let unsigned = if version.level >= Level::Integers { tape.pick(&[1, 6]) } else { 0 };
        let mut scalars = vec![(INT, tape.pick(&[8, 2])), (UINT, unsigned), (FLOAT, tape.pick(&[1, 8, 16])), (BOOL, 2)];
        let has_doubles = profile.doubles && is_desktop && tape.chance(10);
        if has_doubles {
            scalars.push((DOUBLE, 12));
        }
        let has_sized_types = profile.sized_types && is_desktop && tape.chance(15);
        if has_sized_types {
            scalars.extend([(tape.pick(&SIZED), 14), (tape.pick(&SIZED), 4)]);
        }
        let demotes = is_modern && stage == Stage::Fragment && !is_alone && tape.chance(35);
        let has_textures = stage != Stage::Compute && !profile.drawable;
        let palette = Palette {
            scalars,
            width: tape.between(2, 4),
            composites: tape.pick(&[0, 1, 2, 5]),
            structs: Vec::new(),
            version,
            invocations,
            // For SPIR-V 1.6, `discard` demotes.
            demotion: demotes.then(|| tape.weighted(&[("demote", 3), ("discard", u32::from(!profile.drawable))])),
            pictures: (profile.descriptor_arrays && tape.chance(30)).then_some(3),
            has_narrow_storage: profile.storage_only && is_desktop && is_alone && !has_sized_types && tape.chance(15),
            has_waits: profile.waits && is_modern && tape.chance(15),
            has_mixed_precisions: profile.precisions && version.is_es && tape.chance(60),
            has_invariance: profile.invariance && stage == Stage::Vertex && version.text != "110" && tape.chance(70),
            has_sized_types,
            has_doubles,
            has_scalar_layout: profile.vulkan && is_modern && tape.chance(10),
            has_textures: has_textures && tape.chance(if stage == Stage::Fragment { 60 } else { 15 }),
            has_subgroups: profile.subgroups && stage == Stage::Compute && tape.chance(if is_alone { 15 } else { 70 }),
            has_references: profile.references && is_modern && is_alone && tape.chance(10),
            has_dot_products: profile.dot_products && is_desktop && tape.chance(50),
            has_narrow_floats: profile.narrow_floats && is_desktop && tape.chance(40),
            has_memory_scopes: profile.memory_scopes && is_kernel && tape.chance(50),
            matrices,
        };
        (palette, stages)
    }
}

impl Generator<'_> {
    /// A scalar type that passes the test, which `int`, `uint`, `float` or `bool` must.
    pub(super) fn scalar_type(&mut self, test: impl Fn(Scalar) -> bool) -> Scalar {
        let weights = self.palette.scalars.iter().map(|&(scalar, weight)| if test(scalar) { weight } else { 0 });
        let index = self.tape.select((0..).zip(weights)).unwrap_or(0);
        self.palette.scalars[index as usize].0
    }

    /// A width of two to four.
    pub(super) fn vector_width(&mut self) -> u8 {
        self.tape.weighted(&[(self.palette.width, 7), (2, 1), (3, 1), (4, 1)])
    }

    /// A width of one to four.
    pub(super) fn width(&mut self) -> u8 {
        self.tape.weighted(&[(1, 8), (self.palette.width, 7), (2, 1), (3, 1), (4, 1)])
    }

    /// A type as a declaration spells it, which in GLSL ES may give it a precision.
    pub(super) fn qualified(&mut self, ty: &Type) -> String {
        let has_precision = !ty.holds(&|part| matches!(part, Type::Struct(..) | Type::Vector(BOOL, _)));
        let precisions = [("", 4), ("highp ", 2), ("mediump ", 3), ("lowp ", 1)];
        format!("{}{ty}", if self.program.is_es && has_precision { self.tape.weighted(&precisions) } else { "" })
    }

    /// A declaration of a name, with its lengths where every version takes them.
    pub(super) fn declarator(&mut self, ty: &Type, name: &str) -> String {
        let (element, dimensions) = ty.without_arrays();
        format!("{} {name}{dimensions}", self.qualified(element))
    }

    /// The type of a value.
    pub(super) fn any_type(&mut self) -> Type {
        self.span(Span::Other, |g| g.nested_type(2))
    }

    /// The type of a variable that is only used part by part, which may be an array in every version.
    pub(super) fn variable_type(&mut self) -> Type {
        let ty = self.any_type();
        if !self.has(Level::Arrays) && self.tape.chance(30) {
            Type::Array(Rc::new(ty), self.tape.between(1, 4))
        } else {
            ty
        }
    }

    /// Whether a variable of this type can be used as a whole.
    pub(super) fn is_value(&self, ty: &Type) -> bool {
        self.has(Level::Arrays) || !matches!(ty, Type::Array(..))
    }

    /// `int` or `uint`.
    pub(super) fn word_type(&mut self) -> Scalar {
        self.tape.weighted(&[(INT, 1), (UINT, self.has(Level::Integers).into())])
    }

    pub(super) fn matrix_type(&mut self, scalar: Scalar) -> Type {
        let columns = self.vector_width();
        Type::Matrix(scalar, columns, if self.has(Level::Arrays) { self.vector_width() } else { columns })
    }

    fn nested_type(&mut self, arrays: u8) -> Type {
        #[derive(Clone, Copy)]
        enum Kind {
            Vector,
            Matrix,
            Array,
            Struct,
        }
        let weight = self.palette.composites;
        let array_weight = u32::from(arrays) * weight * u32::from(self.has(Level::Arrays));
        let struct_weight = self.palette.structs.len() as u32 * weight;
        let kinds =
            [(Kind::Vector, 16), (Kind::Matrix, weight), (Kind::Array, array_weight), (Kind::Struct, struct_weight)];
        match self.tape.weighted(&kinds) {
            Kind::Vector => Type::Vector(self.scalar_type(|_| true), self.width()),
            Kind::Matrix => {
                let scalar = self.scalar_type(Scalar::is_float);
                self.matrix_type(scalar)
            }
            Kind::Array => match self.nested_type(if self.has(Level::Modern) { arrays - 1 } else { 0 }) {
                // glslang 12 folds the constructor of an array of arrays of matrices wrongly.
                Type::Array(element, length) if matches!(*element, Type::Matrix(..)) => Type::Array(element, length),
                element => Type::Array(Rc::new(element), self.tape.between(1, 2 * arrays)),
            },
            Kind::Struct => self.tape.pick(&self.palette.structs),
        }
    }

    pub(super) fn struct_declaration(&mut self) {
        if self.palette.composites == 0 {
            return;
        }
        let label = self.tape.label();
        let members = self.list(Span::Other, 1, 3, |g| g.nested_type(1));
        if !members.is_empty() {
            let text: String =
                members.iter().enumerate().map(|(index, ty)| format!("{} m{index}; ", self.qualified(ty))).collect();
            self.declare(format_args!("struct S{label} {{ {text}}};"));
            self.palette.structs.push(Type::Struct(label, members.into()));
        }
    }
}
