//! Gathers the qualifiers of a declaration, and checks their order and their place.

use glsl_dialect::QualifierGroup as Group;
use glsl_dialect::Site;
use glsl_ir::edit::UNSTABLE;
use glsl_ir::spirv::{Spirv, SpirvWord};
use glsl_ir::{Decorations, Flags, Layout, Qualifiers, Stage, Type, TypeKind};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, List, Name, Qualifier, QualifierKind, QualifierWord as Word};
use smallvec::SmallVec;

use super::layout::{Key, Setting};

use crate::check::{Checked, Checker, feature};

/// The keywords that say how a value is computed, and what they become in the IR.
const FLAGS: [(Word, Flags); 5] = [
    (Word::Precise, Flags::PRECISE),
    (Word::NonUniform, Flags::NONUNIFORM),
    (Word::Lowp, Flags::LOWP),
    (Word::Mediump, Flags::MEDIUMP),
    (Word::Highp, Flags::HIGHP),
];

fn flags_of(word: Word) -> Flags {
    FLAGS.iter().find(|row| row.0 == word).map_or(Flags::empty(), |row| row.1)
}

pub fn precision_of(word: Word) -> Flags {
    flags_of(word).precision()
}

/// All the qualifiers of one declaration.
#[derive(Default)]
pub struct Qualified<'a> {
    written: &'a [Qualifier],
    pub storage: Option<Word>,
    pub is_const: bool,
    pub qualifiers: Qualifiers,
    pub flags: Flags,
    /// In source order. Of those with one key, only the last is kept.
    pub settings: SmallVec<[Setting; 3]>,
    /// Those that are written in SPIR-V.
    pub spirv: Vec<Spirv>,
    /// The types after `subroutine`, which may be none.
    pub subroutine: Option<List<Name>>,
}

impl Qualified<'_> {
    /// Those of a declaration that says only `const`, where it may.
    pub fn constant() -> Self {
        Self { is_const: true, ..Self::default() }
    }

    #[inline]
    pub fn setting(&self, key: Key) -> Option<Setting> {
        self.settings.iter().find(|setting| setting.key == key).copied()
    }

    pub fn number(&self, layout: Layout) -> Option<Setting> {
        self.settings.iter().find(|setting| matches!(setting.key, Key::Number(each) if each == layout)).copied()
    }

    pub fn has_word(&self, word: Word) -> bool {
        self.written.iter().any(|qualifier| matches!(qualifier.kind, QualifierKind::Word(each) if each == word))
    }

    pub fn spirv(&self, word: SpirvWord) -> Option<&Spirv> {
        self.spirv.iter().find(|spirv| spirv.word == word)
    }

    /// The last setting that `pick` makes something of.
    pub fn last<T>(&self, pick: impl Fn(Key) -> Option<T>) -> Option<T> {
        self.settings.iter().rev().find_map(|setting| pick(setting.key))
    }
}

impl<'a> Checker<'a> {
    /// Fills `all`, which is new. It is the caller's, since it is too large to move about.
    #[inline]
    pub(super) fn gather_qualifiers(&mut self, list: List<Qualifier>, all: &mut Qualified<'a>) -> Checked {
        if list.is_empty() {
            return Ok(());
        }
        all.written = &self.ast[list];
        self.add_qualifiers(all)
    }

    #[inline(never)]
    fn add_qualifiers(&mut self, all: &mut Qualified) -> Checked {
        let (mut seen, mut latest) = (0_u32, Group::Precise);
        for &Qualifier { kind, span } in all.written {
            let group = match kind {
                QualifierKind::Word(word) => word.group(),
                QualifierKind::Layout(_) => Group::Layout,
                QualifierKind::Subroutine(types) => {
                    let is_first = all.subroutine.replace(types).is_none();
                    ensure!(self, is_first, span, "`subroutine` repeats an earlier qualifier");
                    continue;
                }
                QualifierKind::Spirv(word, operands) => {
                    self.add_spirv_qualifier(all, word, operands, span)?;
                    continue;
                }
            };
            let is_repeated = !group.is_free() && seen & 1 << group as u32 != 0;
            seen |= 1 << group as u32;
            let is_free =
                (group, latest) == (Group::Interpolation, Group::Auxiliary) && self.has(&feature::CENTROID_FIRST);
            self.require_if(group < latest && !is_free, &feature::FREE_QUALIFIER_ORDER, span)?;
            if group != Group::Layout && !group.is_free() {
                latest = group;
            }
            match kind {
                QualifierKind::Word(word) => self.add_word(all, word, is_repeated, span)?,
                QualifierKind::Spirv(..) | QualifierKind::Subroutine(_) => unreachable!("these have no order"),
                QualifierKind::Layout(settings) => {
                    self.require_if(is_repeated, &feature::SEVERAL_LAYOUTS, span)?;
                    for setting in &self.ast[settings] {
                        self.add_setting(all, setting)?;
                    }
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn add_spirv_qualifier(
        &mut self,
        all: &mut Qualified,
        word: SpirvWord,
        operands: List<ast::SpirvOperand>,
        span: Span,
    ) -> Checked {
        let is_repeated = matches!(word, SpirvWord::Instruction | SpirvWord::StorageClass) && all.spirv(word).is_some();
        ensure!(self, !is_repeated, span, "`{}` repeats an earlier qualifier", word.name());
        all.spirv.push(self.spirv(word, operands, span)?);
        Ok(())
    }

    #[inline(never)]
    fn add_setting(&mut self, all: &mut Qualified, written: &ast::Setting) -> Checked {
        let setting = self.setting(written)?;
        if let Some(earlier) = all.settings.iter().position(|earlier| earlier.key == setting.key) {
            let may_repeat = matches!(setting.key, Key::Packing(_) | Key::RowMajor(_));
            self.require_if(!may_repeat, &feature::REPEATED_SETTINGS, setting.name.span)?;
            all.settings.remove(earlier);
        }
        all.settings.push(setting);
        Ok(())
    }

    fn add_word(&mut self, all: &mut Qualified, word: Word, is_repeated: bool, span: Span) -> Checked {
        let (group, qualifiers, flags) = (word.group(), word.kept(), flags_of(word));
        if (all.storage, word) == (Some(Word::Varying), Word::Out) && self.env.stage == Stage::Fragment {
            self.require(&feature::VARYING_OUT, span)?;
        } else if self.is_vulkan()
            && matches!((all.storage, word), (Some(Word::In), Word::Out) | (Some(Word::Out), Word::In))
        {
            all.storage = Some(Word::Inout);
            return Ok(());
        } else {
            let is_new = !is_repeated && !all.qualifiers.intersects(qualifiers);
            ensure!(self, is_new, span, "`{}` repeats or contradicts an earlier qualifier", word.name());
        }
        all.qualifiers |= qualifiers;
        all.flags |= flags;
        all.is_const |= group == Group::Const;
        if group == Group::Storage {
            all.storage = Some(word);
        }
        Ok(())
    }

    /// Checks that each qualifier may stand on a declaration of that kind.
    #[inline]
    pub(super) fn check_site(&mut self, all: &Qualified, site: Site) -> Checked {
        if all.written.is_empty() { Ok(()) } else { self.check_written_site(all, site) }
    }

    #[inline(never)]
    fn check_written_site(&mut self, all: &Qualified, site: Site) -> Checked {
        for qualifier in all.written {
            if let QualifierKind::Word(word) = qualifier.kind {
                ensure!(self, word.fits(site), qualifier.span, "`{}` cannot qualify {}", word.name(), site.what());
            } else if let QualifierKind::Spirv(word, _) = qualifier.kind {
                self.check_spirv_site(word, site, qualifier.span)?;
            } else if let QualifierKind::Subroutine(types) = qualifier.kind {
                self.check_subroutine_site(types, site, qualifier.span)?;
            }
        }
        all.settings.iter().try_for_each(|setting| self.check_setting_site(setting, site))
    }

    /// What the qualifiers say of a variable or member of type `ty`, with the default precision filled in.
    #[inline]
    pub(super) fn decorations(&mut self, all: &Qualified, ty: Type, site: Site, span: Span) -> Checked<Decorations> {
        let is_bare = all.written.is_empty() && !self.precisions.has_defaults() && self.yuv_standard.is_none();
        if is_bare { Ok(Decorations::default()) } else { self.find_decorations(all, ty, site, span) }
    }

    #[inline(never)]
    fn find_decorations(&mut self, all: &Qualified, ty: Type, site: Site, span: Span) -> Checked<Decorations> {
        self.check_yuv_site(ty, site, span)?;
        let mut decorations = Decorations::default();
        decorations.flags = (all.flags - Flags::PRECISION) | self.precision(all.flags.precision(), ty, span)?;
        if !all.written.is_empty() {
            self.decorate(&mut decorations, all, ty, site, span)?;
        }
        Ok(decorations)
    }

    fn decorate(
        &mut self,
        decorations: &mut Decorations,
        all: &Qualified,
        ty: Type,
        site: Site,
        span: Span,
    ) -> Checked {
        decorations.qualifiers = all.qualifiers;
        if !all.spirv.is_empty() && site != Site::Result {
            decorations.spirv = self.add_spirv(&all.spirv, span)?;
        }
        let element = self.module.types.without_arrays(ty);
        let is_image = element.as_image().is_some_and(|image| image.class == glsl_ir::ImageClass::Storage);
        if all.qualifiers.intersects(Qualifiers::MEMORY)
            && !is_image
            && !matches!(site, Site::BufferBlock | Site::BufferMember)
        {
            let is_reference = matches!(element.kind(), TypeKind::Reference(_));
            let is_idle = self.is_vulkan() && matches!(site, Site::Uniform | Site::UniformBlock | Site::UniformMember);
            let may_be_unstable = is_reference || self.is_vulkan() && site == Site::Shared;
            ensure!(self, may_be_unstable || is_idle, span, "only an image or a buffer can have a memory qualifier");
            decorations.qualifiers -= if may_be_unstable { Qualifiers::MEMORY - UNSTABLE } else { Qualifiers::MEMORY };
        }
        for setting in &all.settings {
            match setting.key {
                Key::Number(layout) => decorations.set(layout, setting.value),
                Key::DescriptorHeap => decorations.qualifiers |= Qualifiers::DESCRIPTOR_HEAP,
                Key::NonCoherent => decorations.qualifiers |= Qualifiers::NONCOHERENT,
                Key::Yuv => decorations.qualifiers |= Qualifiers::YUV,
                Key::Format(format) => {
                    let fits = is_image && element.as_image().is_some_and(|image| image.scalar == format.scalar());
                    ensure!(
                        self,
                        fits,
                        setting.name.span,
                        "`{}` is no format for `{}`",
                        format.name(),
                        self.type_name(element)
                    );
                    decorations.format = Some(format);
                }
                _ => {}
            }
        }
        Ok(())
    }
}
