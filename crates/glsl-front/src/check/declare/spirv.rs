//! `GL_EXT_spirv_intrinsics`: the qualifiers and types that are written in SPIR-V's own numbers.

use glsl_dialect::Site;
use glsl_ir::spirv::{Spirv, SpirvOperand, SpirvRange, SpirvWord};
use glsl_ir::{ExprId, ExprKind, Qualifiers, Scalar, Type, TypeParameter};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, ExprKind as Syntax, List};

use crate::check::scope::Binding;
use crate::check::{Checked, Checker};

/// The most that one shader spells out. Each is compared with all before it.
const MAX_SPELLED: usize = 4096;
/// The most operands of one, and the most bytes of a string. Together they fit in an instruction.
const MAX_OPERANDS: usize = 64;
const MAX_STRING: usize = 2048;

impl Checker<'_> {
    /// What `word(operands)` says.
    #[cold]
    pub(super) fn spirv(&mut self, word: SpirvWord, operands: List<ast::SpirvOperand>, span: Span) -> Checked<Spirv> {
        let is_named = matches!(word, SpirvWord::Instruction | SpirvWord::Type);
        let (mut spirv, mut number) = (Spirv::new(word, 0), None);
        ensure!(self, operands.len() <= MAX_OPERANDS, span, "`{}` takes at most {MAX_OPERANDS} operands", word.name());
        for &operand in &self.ast[operands] {
            match operand {
                ast::SpirvOperand::List(name, values) => self.spirv_requirements(&mut spirv, name, values)?,
                ast::SpirvOperand::Id(name, value) => {
                    let fits = self.text(name.symbol) == "spirv_id" && word == SpirvWord::Type;
                    ensure!(self, fits, name.span, "expected an operand of `{}`", word.name());
                    spirv.operands.push(self.spirv_id(word, value)?);
                }
                ast::SpirvOperand::Plain(source) => match self.named_operand(source) {
                    Some(("id", value)) if is_named => number = Some(self.spirv_number(value, u16::MAX.into())?),
                    Some(("set", value)) if word == SpirvWord::Instruction => {
                        spirv.set = Some(self.spirv_string(value)?)
                    }
                    Some((name, _)) => bail!(self, self.span_of(source), "`{}` takes no `{name}`", word.name()),
                    None if number.is_none() && !is_named => number = Some(self.spirv_number(source, u32::MAX)?),
                    None => spirv.operands.push(self.spirv_operand(word, source)?),
                },
            }
        }
        let Some(number) = number else {
            bail!(self, span, "`{}` needs {}", word.name(), if is_named { "an `id`" } else { "a number" })
        };
        Ok(Spirv { number, ..spirv })
    }

    fn spirv_requirements(&mut self, spirv: &mut Spirv, name: ast::Name, values: List<ast::ExprId>) -> Checked {
        for &value in &self.ast[values] {
            match self.text(name.symbol) {
                "extensions" => spirv.extensions.push(self.spirv_string(value)?),
                "capabilities" => spirv.capabilities.push(self.spirv_number(value, u32::MAX)?),
                _ => bail!(self, name.span, "expected `extensions` or `capabilities`"),
            }
        }
        Ok(())
    }

    fn spirv_operand(&mut self, word: SpirvWord, source: ast::ExprId) -> Checked<SpirvOperand> {
        let span = self.span_of(source);
        match (word, self.ast[source].kind) {
            (SpirvWord::Instruction | SpirvWord::StorageClass, _) => {
                bail!(self, span, "`{}` takes no more operands", word.name())
            }
            (SpirvWord::DecorateString, _) | (SpirvWord::Type, Syntax::String(_)) => {
                self.spirv_string(source).map(SpirvOperand::String)
            }
            (SpirvWord::Type, Syntax::Type(ty)) => {
                let ty = self.constructor_type(ty)?;
                ensure!(self, !self.module.types.has_open_length(ty), span, "this array needs a fixed size");
                Ok(SpirvOperand::Type(ty))
            }
            (SpirvWord::Type, Syntax::Name(symbol)) if let Binding::Type(ty) = self.scopes.get(symbol) => {
                Ok(SpirvOperand::Type(ty))
            }
            (SpirvWord::DecorateId | SpirvWord::ExecutionModeId, _) => self.spirv_id(word, source),
            _ => {
                let value = self.value(source)?;
                self.spirv_scalar(value, span).map(SpirvOperand::Literal)
            }
        }
    }

    fn spirv_id(&mut self, word: SpirvWord, source: ast::ExprId) -> Checked<SpirvOperand> {
        let value = self.value(source)?;
        let variable = match self.module[value].kind {
            ExprKind::Variable(id) if word == SpirvWord::DecorateId && !self.module[id].storage.is_local() => id,
            _ if self.module.as_constant(value).is_none() && self.is_specialized(value) => {
                self.common_spec_constant(value)
            }
            _ => return self.spirv_scalar(value, self.span_of(source)).map(SpirvOperand::Constant),
        };
        self.module.variables[variable].decorations.qualifiers |= Qualifiers::KEEP;
        Ok(SpirvOperand::Variable(variable))
    }

    fn spirv_scalar(&mut self, value: ExprId, span: Span) -> Checked<glsl_ir::Constant> {
        let constant = self.module.as_constant(value).filter(|constant| constant.ty.is_scalar()).cloned();
        constant.ok_or_else(|| error!(self, span, "this operand must be a constant scalar"))
    }

    fn spirv_number(&mut self, source: ast::ExprId, most: u32) -> Checked<u32> {
        let (value, span) = (self.value(source)?, self.span_of(source));
        let number = self.constant_integer(value, "a number of SPIR-V", span)?.int();
        ensure!(self, (0..=most.into()).contains(&number), span, "{number} is out of range here");
        Ok(number as u32)
    }

    fn spirv_string(&mut self, source: ast::ExprId) -> Checked<String> {
        let ast::Expr { kind: Syntax::String(symbol), span } = self.ast[source] else {
            bail!(self, self.span_of(source), "expected a string");
        };
        let text = self.text(symbol);
        ensure!(
            self,
            text.len() <= MAX_STRING && !text.contains('\0'),
            span,
            "this string holds at most {MAX_STRING} bytes, and no NUL"
        );
        Ok(text.to_owned())
    }

    /// Where `all` stand, one after the other, in the module's list.
    #[cold]
    pub(super) fn add_spirv(&mut self, all: &[Spirv], span: Span) -> Checked<SpirvRange> {
        let list = &mut self.module.spirv;
        let start = list.windows(all.len()).position(|known| known == all).unwrap_or(list.len());
        if start == list.len() {
            ensure!(
                self,
                start + all.len() <= MAX_SPELLED,
                span,
                "a shader spells out at most {MAX_SPELLED} things in SPIR-V"
            );
            self.module.spirv.extend_from_slice(all);
        }
        Ok(SpirvRange { start: start as u16, end: (start + all.len()) as u16 })
    }

    #[cold]
    pub(super) fn spirv_type(&mut self, operands: List<ast::SpirvOperand>, span: Span) -> Checked<Type> {
        let spirv = self.spirv(SpirvWord::Type, operands, span)?;
        if let Some(scalar) = scalar_of(&spirv) {
            return Ok(scalar.into());
        }
        let kind = spirv.kind_of_type();
        let index = self.add_spirv(&[spirv], span)?.start;
        Ok(self.module.types.special_of(kind, &[TypeParameter::Number(index.into())]))
    }

    #[cold]
    pub(super) fn check_spirv_site(&mut self, word: SpirvWord, site: Site, span: Span) -> Checked {
        let fits = match word {
            SpirvWord::Instruction => site == Site::Result,
            SpirvWord::ExecutionMode | SpirvWord::ExecutionModeId => site == Site::Alone,
            SpirvWord::StorageClass => site == Site::Spirv,
            _ => {
                use Site::*;
                let is_member =
                    matches!(site, Field | InMember | OutMember | UniformMember | BufferMember | SharedMember);
                let is_no_variable =
                    matches!(site, Result | Alone | Existing | AllInputs | AllOutputs | AllUniforms | AllBuffers);
                !(is_no_variable || is_member && word == SpirvWord::DecorateId)
            }
        };
        ensure!(self, fits, span, "`{}` cannot qualify {}", word.name(), site.what());
        Ok(())
    }
}

impl<'a> Checker<'a> {
    /// The two sides of `name = value`.
    fn named_operand(&self, source: ast::ExprId) -> Option<(&'a str, ast::ExprId)> {
        let Syntax::Assign(None, name, value) = self.ast[source].kind else { return None };
        if let Syntax::Name(symbol) = self.ast[name].kind { Some((self.text(symbol), value)) } else { None }
    }
}

/// The scalar that an `OpTypeInt` or `OpTypeFloat` is. A module may declare each only once.
fn scalar_of(spirv: &Spirv) -> Option<Scalar> {
    let literal =
        |operand: &SpirvOperand| if let SpirvOperand::Literal(value) = operand { value.as_index() } else { None };
    let numbers = spirv.operands.iter().map(literal).collect::<Option<Vec<_>>>()?;
    Scalar::ALL.iter().copied().find(|scalar| match (spirv.number, &numbers[..]) {
        (20, []) => *scalar == Scalar::Bool,
        (21, &[width, sign]) => scalar.is_integer() && scalar.width() == width && u32::from(scalar.is_signed()) == sign,
        (22, &[width]) => scalar.is_float() && !scalar.is_narrow_float() && scalar.width() == width,
        _ => false,
    })
}
