//! Reads layout qualifiers, and checks them against their [table](glsl_ir::layout_qualifier).

use glsl_dialect::{Extension, Site, restriction};
use glsl_ir::Packing;
pub use glsl_ir::layout_qualifier::Key;
use glsl_syntax::ast::{self, Name};
use glsl_syntax::{Code, Diagnostic, advice};

use crate::check::{Checked, Checker, feature};

/// One layout qualifier of a declaration.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub key: Key,
    /// 0 if it takes none.
    pub value: u32,
    pub name: Name,
}

impl Checker<'_> {
    pub(super) fn setting(&mut self, &ast::Setting { name, value }: &ast::Setting) -> Checked<Setting> {
        let text = self.text(name.symbol);
        let key = Key::named(text).map_or_else(|| self.key_in_any_case(name), Ok)?;
        let value = match (value, key.takes_value()) {
            (Some(source), true) => self.setting_value(source)?,
            (None, false) => 0,
            (None, true) => bail!(self, name.span, "`{text}` needs a value"),
            (Some(_), false) => bail!(self, name.span, "`{text}` takes no value"),
        };
        Ok(Setting { key, value, name })
    }

    #[cold]
    fn key_in_any_case(&mut self, name: Name) -> Checked<Key> {
        let text = self.text(name.symbol);
        let Some(key) = Key::named(&text.to_ascii_lowercase()) else {
            let message = format!("the layout qualifier `{text}` is unknown or not supported");
            let likely = advice::likely(text, Key::names());
            let error = Diagnostic::new(Code::UnknownName, name.span, message).with_notes(likely);
            return Err(self.report(self.source.directives.blame_extension(error)));
        };
        self.require_if(!self.is_vulkan(), &feature::LAYOUTS_IN_ANY_CASE, name.span)?;
        Ok(key)
    }

    fn setting_value(&mut self, source: ast::ExprId) -> Checked<u32> {
        match self.ast[source].kind {
            ast::ExprKind::Int(ast::Scalar::I32, bits) if i32::try_from(bits).is_ok() => Ok(bits as u32),
            _ => self.computed_setting_value(source),
        }
    }

    #[cold]
    fn computed_setting_value(&mut self, source: ast::ExprId) -> Checked<u32> {
        let ast::Expr { kind, span } = self.ast[source];
        let is_literal = matches!(kind, ast::ExprKind::Int(..));
        self.require_if(!is_literal, &feature::LAYOUT_EXPRESSIONS, span)?;
        self.restrict_if(!is_literal, &restriction::LAYOUT_EXPRESSIONS, span)?;
        let value = self.value(source)?;
        let value = self.constant_integer(value, "the value of a layout qualifier", span)?.int();
        ensure!(self, (0..=i32::MAX.into()).contains(&value), span, "{value} is out of range for a layout qualifier");
        Ok(value as u32)
    }

    pub(super) fn check_setting_site(&mut self, setting: &Setting, site: Site) -> Checked {
        let is_unportable = matches!(setting.key, Key::Packing(Packing::Shared | Packing::Packed));
        self.restrict_if(is_unportable, &restriction::UNPORTABLE_PACKING, setting.name.span)?;
        self.restrict_if(site == Site::Parameter, &restriction::PARAMETER_LAYOUTS, setting.name.span)?;
        if setting.key.suits(site, &self.env.dialect()) {
            self.check_driver_format(setting)
        } else {
            self.check_setting_scopes(setting, site)
        }
    }

    /// For a mode, and for what the dialect does not have there.
    #[inline(never)]
    fn check_setting_scopes(&mut self, setting: &Setting, site: Site) -> Checked {
        let (dialect, scopes) = (self.env.dialect(), setting.key.scopes(site));
        let is_in_gl_spirv = match setting.key {
            Key::Number(glsl_ir::Layout::Set) => setting.value == 0,
            Key::Mode(word) => word.starts_with("local_size_"),
            key => key == Key::Number(glsl_ir::Layout::ConstantId),
        };
        let is_borrowed = |scope: &glsl_dialect::Scope| {
            is_in_gl_spirv && self.options.is_lenient && dialect.stage.is_in(scope.stages)
        };
        if scopes.clone().any(|scope| dialect.is_in(&scope) || is_borrowed(&scope)) {
            return self.check_driver_format(setting);
        }
        let (Name { symbol, span }, what) = (setting.name, site.what());
        let name = self.text(symbol);
        Err(match scopes.clone().find(|scope| dialect.stage.is_in(scope.stages)) {
            Some(scope) => self.report_lack(&format!("`{name}` on {what}"), &scope.availability, span),
            None if scopes.count() > 0 => {
                error!(self, span, "`{name}` cannot qualify {what} in a {} shader", dialect.stage.noun())
            }
            None => error!(self, span, "`{name}` cannot qualify {what}"),
        })
    }

    /// Some formats of `GL_NV_image_formats` exist only if the driver has another extension, which no shader need enable.
    fn check_driver_format(&mut self, setting: &Setting) -> Checked {
        let needed = Extension::ExtTextureNorm16;
        if let Key::Format(format) = setting.key
            && format.is_norm16()
            && self.is_es()
            && !self.source.directives.supported.contains(needed)
        {
            let message = format!("`{}` needs a driver that has `{}`", format.name(), needed.name());
            return Err(self.report(Diagnostic::new(Code::Unavailable, setting.name.span, message)));
        }
        Ok(())
    }

    /// Checks that `count` values, from that of `setting` on, lie in `least..=most`.
    pub(super) fn check_range(&mut self, setting: Setting, count: u32, least: u32, most: u32) -> Checked {
        let (name, last) = (self.text(setting.name.symbol), setting.value.saturating_add(count.max(1) - 1));
        ensure!(self, setting.value >= least, setting.name.span, "`{name}` must be at least {least}");
        ensure!(self, last <= most, setting.name.span, "`{name}` reaches {last}, and the most is {most}");
        Ok(())
    }
}
