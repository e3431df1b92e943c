//! The pieces of a declaration: types, qualifiers and precisions.

use glsl_dialect::{SpecialParameter, feature};
use glsl_ir::{Flags, Length, Qualifiers, Scalar, Special, Stage, StorageTraits, Type, TypeKind, TypeParameter, VarId};

use super::Printer;

fn precision_keyword(precision: Flags) -> &'static str {
    match precision {
        Flags::LOWP => "lowp ",
        Flags::MEDIUMP => "mediump ",
        _ => "highp ",
    }
}

impl Printer<'_> {
    /// A type without its array dimensions.
    pub(super) fn type_name(&mut self, ty: Type) {
        let ty = self.module.types.without_arrays(ty);
        match ty.kind() {
            TypeKind::Struct(id) | TypeKind::Reference(id) => self.text.push_str(self.names.structure(id)),
            TypeKind::Scalar(Scalar::U32) if !Scalar::U32.declared().is_part_of(self.module.language.version) => {
                self.need_name("uint", Scalar::U32.declared());
                self.put("unsigned int");
            }
            _ if let Some(spirv) = self.module.spirv_type(ty) => self.spirv(spirv),
            _ if !self.module.types.parameters(ty).is_empty() => {
                self.keyword(&ty.to_string());
                self.type_parameters(["<", ">"], ty);
            }
            _ => self.keyword(&ty.to_string()),
        }
    }

    pub(super) fn type_parameters(&mut self, brackets: [&str; 2], ty: Type) {
        let TypeKind::Special(kind) = ty.kind() else { unreachable!("only these have parameters") };
        self.enclosed(brackets, self.module.types.parameters(ty).iter().enumerate(), |this, (at, &parameter)| {
            match parameter {
                TypeParameter::Scalar(scalar) => this.type_name(scalar.into()),
                TypeParameter::Number(number) if kind.parameters().get(at) == Some(&SpecialParameter::Switch) => {
                    this.show(number != 0)
                }
                TypeParameter::Number(number) => this.show(number),
                TypeParameter::Specialized(constant) => this.text.push_str(this.names.variable(constant)),
            }
        });
    }

    pub(super) fn dimensions(&mut self, mut ty: Type) {
        if self.module.types.array(ty).is_some_and(|(element, _)| element.is_array()) {
            self.need_feature(&feature::ARRAYS_OF_ARRAYS);
        }
        while let Some((element, length)) = self.module.types.array(ty) {
            match length {
                Length::Fixed(count) => self.show(format_args!("[{count}]")),
                Length::Unsized => self.put("[]"),
                // glslang takes a name for an expression to be 1, and then refuses constant indices.
                Length::Specialized(variable)
                    if let Some(value) = self.module[variable].initializer
                        && self.module[variable].name.is_empty() =>
                {
                    self.put("[");
                    self.expr(value);
                    self.put("]");
                }
                Length::Specialized(variable) => self.text.extend(["[", self.names.variable(variable), "]"]),
            }
            ty = element;
        }
    }

    /// A whole type, as a constructor or a function's result names it.
    pub(super) fn constructor_name(&mut self, ty: Type) {
        if ty.is_array() {
            self.need_feature(&feature::ARRAY_VALUES);
        }
        self.type_name(ty);
        self.dimensions(ty);
    }

    /// `precise` and `nonuniformEXT`.
    pub(super) fn value_qualifiers(&mut self, flags: Flags) {
        if flags.contains(Flags::PRECISE) && self.has(&feature::PRECISE) {
            self.put("precise ");
        }
        if flags.contains(Flags::NONUNIFORM) {
            self.keyword("nonuniformEXT");
            self.put(" ");
        }
    }

    pub(super) fn qualifiers(&mut self, qualifiers: Qualifiers) {
        // Versions before 4.20 insist on the order of the groups.
        let mut words: Vec<_> = qualifiers.words().collect();
        words.sort_by_key(|word| word.group());
        for word in words {
            self.keyword(word.name());
            self.put(" ");
        }
    }

    /// The `precision` statements of an ES shader.
    pub(super) fn default_precisions(&mut self) {
        let is_fragment = self.module.stage == Stage::Fragment;
        let float = Some(self.survey.float_precision).filter(|&each| is_fragment || each != Flags::HIGHP);
        let int = self.survey.int_precision.filter(|&each| each != self.predeclared_int_precision());
        for (precision, ty) in [(float, "float"), (int, "int")] {
            if let Some(precision) = precision.filter(|_| self.module.language.is_es()) {
                self.text.extend(["precision ", precision_keyword(precision), ty, ";\n"]);
            }
        }
    }

    fn predeclared_int_precision(&self) -> Flags {
        if self.module.stage == Stage::Fragment { Flags::MEDIUMP } else { Flags::HIGHP }
    }

    /// The precision qualifier of a declaration, unless the default says the same.
    pub(super) fn precision(&mut self, ty: Type, flags: Flags) {
        let ty = self.module.types.without_arrays(ty);
        let default = match (ty.kind(), ty.scalar()) {
            (TypeKind::Image(image), _) => image.has_default_precision().then_some(Flags::LOWP),
            (TypeKind::Special(Special::Sampler | Special::ShadowSampler), _) => None,
            (_, Scalar::F32) => Some(self.survey.float_precision),
            (_, Scalar::I32 | Scalar::U32) => self.survey.int_precision.or(Some(self.predeclared_int_precision())),
            _ => return,
        };
        let default = if self.module.language.is_es() { default } else { Some(Flags::HIGHP) };
        let precision = if flags.precision().is_empty() { self.survey.full_precision } else { flags.precision() };
        if default != Some(precision) && self.has(&feature::PRECISIONS) {
            self.put(precision_keyword(precision));
        }
    }

    /// The end of any declaration: precision, type, name and dimensions.
    pub(super) fn declarator(&mut self, ty: Type, flags: Flags, write_name: impl FnOnce(&mut Self)) {
        self.precision(ty, flags);
        self.type_name(ty);
        self.put(" ");
        write_name(self);
        self.dimensions(ty);
    }

    /// Names and declares a local or a parameter.
    pub(super) fn local(&mut self, id: VarId) {
        let variable = &self.module[id];
        self.names.declare_local(self.module, id);
        self.spirv_qualifiers(&variable.decorations);
        self.value_qualifiers(variable.decorations.flags);
        self.qualifiers(variable.decorations.qualifiers - Qualifiers::INVARIANT);
        if variable.storage.has(StorageTraits::WRITTEN_BACK) {
            self.text.extend([variable.storage.keyword(), " "]);
        }
        self.declarator(variable.ty, variable.decorations.flags, |this| this.text.push_str(this.names.variable(id)));
    }
}
