//! Precision qualifiers and their defaults.
//!
//! In GLSL ES everything that can have a precision gets one. Desktop OpenGL ignores them. Desktop Vulkan keeps
//! those that the source asks for, and takes all else as `highp`.

use glsl_ir::{ExprId, Flags, Language, Scalar, Special, Stage, StageTraits, Type, TypeKind};
use glsl_syntax::Span;
use glsl_syntax::ast::{QualifierWord, TypeId};
use smallvec::SmallVec;

use super::qualifier::precision_of;
use crate::check::{Checked, Checker};

/// The default precisions.
pub struct Precisions {
    /// For `float`, `int` and opaque types, each at most once.
    defaults: SmallVec<[(Type, Flags); 4]>,
    /// The defaults that statements in the open scopes have replaced.
    replaced: Vec<(Type, Flags)>,
    /// Whether a desktop shader has asked for less than `highp`, so that having no precision is not enough.
    pub is_mixed: bool,
}

impl Precisions {
    pub fn new(language: Language, stage: Stage) -> Self {
        let defaults: &[_] = if !language.is_es() {
            &[]
        } else if stage.has(StageTraits::FRAGMENTS) {
            &[(Type::INT, Flags::MEDIUMP)]
        } else {
            &[(Type::INT, Flags::HIGHP), (Type::FLOAT, Flags::HIGHP)]
        };
        Self { defaults: SmallVec::from_slice(defaults), replaced: Vec::new(), is_mixed: false }
    }

    pub fn has_defaults(&self) -> bool {
        !self.defaults.is_empty()
    }

    pub fn mark(&self) -> usize {
        self.replaced.len()
    }

    pub fn rewind(&mut self, mark: usize) {
        while self.replaced.len() > mark
            && let Some((class, precision)) = self.replaced.pop()
        {
            self.put(class, precision);
        }
    }

    /// Sets a default up to the end of the scope.
    fn set(&mut self, class: Type, precision: Flags) {
        self.replaced.push((class, self.default_for(class).unwrap_or_default()));
        self.put(class, precision);
    }

    fn put(&mut self, class: Type, precision: Flags) {
        self.defaults.retain(|(each, _)| *each != class);
        self.defaults.extend((!precision.is_empty()).then_some((class, precision)));
    }

    fn default_for(&self, ty: Type) -> Option<Flags> {
        self.defaults.iter().find(|(each, _)| *each == ty).map(|&(_, precision)| precision)
    }
}

/// The type whose default precision holds for `ty`, which is no array.
fn precision_class(ty: Type) -> Option<Type> {
    match ty.scalar() {
        _ if ty.is_opaque() => Some(ty),
        Scalar::F32 => Some(Type::FLOAT),
        Scalar::I32 | Scalar::U32 => Some(Type::INT),
        _ => None,
    }
}

/// The precision of an opaque type in GLSL ES if no statement sets one.
fn predeclared(ty: Type) -> Option<Flags> {
    match ty.kind() {
        TypeKind::Special(Special::AtomicCounter) => Some(Flags::HIGHP),
        TypeKind::Image(image) => image.has_default_precision().then_some(Flags::LOWP),
        _ => None,
    }
}

impl Checker<'_> {
    /// `precision highp float;`
    #[inline(never)]
    pub(super) fn default_precision(&mut self, word: QualifierWord, source: TypeId) -> Checked {
        let (ty, span) = (self.resolve_type(source)?, self.ast[source].span);
        let is_class = precision_class(ty) == Some(ty);
        ensure!(self, is_class, span, "only `float`, `int` and opaque types have a default precision");
        let precision = self.precision(precision_of(word), ty, span)?;
        self.precisions.set(ty, precision);
        Ok(())
    }

    /// The precision of a declaration of type `ty`, whose qualifiers say `written`.
    #[inline]
    pub(super) fn precision(&mut self, written: Flags, ty: Type, span: Span) -> Checked<Flags> {
        if written.is_empty() && !self.precisions.has_defaults() {
            Ok(written)
        } else {
            self.find_precision(written, ty, span)
        }
    }

    #[inline(never)]
    fn find_precision(&mut self, written: Flags, ty: Type, span: Span) -> Checked<Flags> {
        let element = self.module.types.without_arrays(ty);
        let Some(class) = precision_class(element) else {
            let is_matrix = self.module.types.cooperative_matrix(element).is_some();
            let is_ignored = written.is_empty() || element.is_float() || element.is_integer() || is_matrix;
            ensure!(self, is_ignored, span, "`{}` cannot have a precision", self.type_name(element));
            return Ok(Flags::empty());
        };
        ensure!(
            self,
            class != Type::ATOMIC_COUNTER || !written.is_relaxed(),
            span,
            "an atomic counter is always `highp`"
        );
        if !self.is_es() && !self.is_vulkan() {
            return Ok(Flags::empty());
        }
        self.precisions.is_mixed |= written.is_relaxed() && !self.is_es();
        match Some(written).filter(|written| !written.is_empty()).or_else(|| self.precisions.default_for(class)) {
            Some(precision) => Ok(precision),
            None if !self.is_es() => Ok(Flags::empty()),
            None => match predeclared(class) {
                Some(precision) => Ok(precision),
                None if class.is_opaque() && self.is_vulkan() => Ok(Flags::HIGHP),
                None => {
                    self.precisions.set(class, Flags::HIGHP);
                    bail!(self, span, "`{element}` needs a precision here, or a `precision highp {class};` before it")
                }
            },
        }
    }

    /// `value`, which the source names, as `highp` if it has no precision and others have lower ones.
    #[inline]
    pub(in crate::check) fn with_assumed_precision(&mut self, value: ExprId) -> ExprId {
        if self.precisions.is_mixed { self.with_some_precision(value) } else { value }
    }

    #[inline(never)]
    fn with_some_precision(&mut self, value: ExprId) -> ExprId {
        let glsl_ir::Expr { ty, flags, .. } = self.module[value];
        let lacks_one = flags.precision().is_empty() && self.module.types.has_precision(ty);
        if lacks_one { self.with_flags(value, flags | Flags::HIGHP) } else { value }
    }
}
