//! The few types that one program favours. With few, values of one statement find a use in the next.

use std::rc::Rc;

use glsl_opt::Stage;

use super::Generator;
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
    structs: Vec<Type>,
    pub(super) is_es: bool,
    pub(super) has_sized_types: bool,
    pub(super) has_doubles: bool,
    pub(super) has_scalar_layout: bool,
    pub(super) has_textures: bool,
    pub(super) has_subgroups: bool,
    pub(super) has_references: bool,
}

impl Palette {
    pub(super) fn new(profile: Profile, stage: Stage, tape: &mut Tape) -> Self {
        let mut scalars =
            vec![(INT, tape.pick(&[8, 2])), (UINT, tape.pick(&[1, 6])), (FLOAT, tape.pick(&[1, 8, 16])), (BOOL, 2)];
        let is_es = profile.es && tape.chance(20);
        let has_doubles = profile.doubles && !is_es && tape.chance(10);
        if has_doubles {
            scalars.push((DOUBLE, 12));
        }
        let has_sized_types = profile.sized_types && !is_es && tape.chance(15);
        if has_sized_types {
            scalars.extend([(tape.pick(&SIZED), 14), (tape.pick(&SIZED), 4)]);
        }
        Palette {
            scalars,
            width: tape.between(2, 4),
            composites: tape.pick(&[0, 1, 2, 5]),
            structs: Vec::new(),
            is_es,
            has_sized_types,
            has_doubles,
            has_scalar_layout: profile.vulkan && tape.chance(10),
            has_textures: stage != Stage::Compute && tape.chance(if stage == Stage::Fragment { 60 } else { 15 }),
            has_subgroups: profile.subgroups && stage == Stage::Compute && tape.chance(15),
            has_references: profile.references && tape.chance(10),
        }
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
        format!("{}{ty}", if self.palette.is_es && has_precision { self.tape.weighted(&precisions) } else { "" })
    }

    pub(super) fn any_type(&mut self) -> Type {
        self.span(Span::Other, |g| g.nested_type(2))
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
        let array_weight = u32::from(arrays) * weight;
        let struct_weight = self.palette.structs.len() as u32 * weight;
        let kinds =
            [(Kind::Vector, 16), (Kind::Matrix, weight), (Kind::Array, array_weight), (Kind::Struct, struct_weight)];
        match self.tape.weighted(&kinds) {
            Kind::Vector => Type::Vector(self.scalar_type(|_| true), self.width()),
            Kind::Matrix => Type::Matrix(self.scalar_type(Scalar::is_float), self.vector_width(), self.vector_width()),
            Kind::Array => match self.nested_type(arrays - 1) {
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
