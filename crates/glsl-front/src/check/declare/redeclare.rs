//! Declarations of what already exists: built-in variables and blocks, and `invariant` or `precise` after the fact.

use glsl_ir::built_in::Count;
use glsl_ir::{
    BuiltIn, BuiltInTraits, Decorations, Flags, Length, Member, Qualifiers, Stage, Storage, Struct, Type, VarId, modes,
};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, Name};

use super::block::BlockHead;
use super::qualifier::Qualified;
use super::types::Members;
use super::variable::Head;
use crate::builtins::{self, Interface};
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, feature, ir_span};
use glsl_dialect::Site;

impl Checker<'_> {
    /// `invariant name;` or `precise name;`
    pub(super) fn qualify_existing(&mut self, all: &Qualified, name: Name) -> Checked {
        let (variable, member) = match self.resolve(name)? {
            Binding::Variable(variable) => (variable, None),
            Binding::Member(block, index) => (block, Some(index)),
            Binding::Constant(_) if all.qualifiers.is_empty() => return Ok(()),
            _ => bail!(self, name.span, "`{}` is not a variable", self.text(name.symbol)),
        };
        let is_invariant = all.qualifiers.contains(Qualifiers::INVARIANT);
        if is_invariant {
            self.check_invariant(self.module[variable].storage, name.span)?;
            let is_facing = self.module[variable].decorations.built_in == Some(BuiltIn::FrontFacing);
            ensure!(self, !(is_facing && self.is_es()), name.span, "`gl_FrontFacing` cannot be `invariant`");
        }
        if is_invariant || !self.is_vulkan() {
            let is_here = self.scopes.is_global() || self.scopes.get_innermost(name.symbol) != Binding::Unbound;
            ensure!(self, is_here, name.span, "a variable can only be qualified in the scope that declares it");
            let usage =
                member.map_or(Some(self.usage(variable)), |index| self.member_usage.get(&(variable, index)).copied());
            self.check_unused(usage.is_some_and(|usage| usage.is_used), name)?;
        }
        let add = |decorations: &mut Decorations| {
            decorations.qualifiers |= all.qualifiers;
            decorations.flags |= all.flags;
        };
        match member.zip(self.module[variable].ty.as_struct()) {
            Some((index, id)) => {
                let mut block = self.module.types[id].clone();
                add(&mut block.members[index as usize].decorations);
                self.module.types.redefine_struct(id, block);
            }
            None => add(&mut self.module.variables[variable].decorations),
        }
        Ok(())
    }

    fn check_unused(&mut self, is_used: bool, name: Name) -> Checked {
        ensure!(self, !is_used, name.span, "`{}` cannot be declared again after its use", self.text(name.symbol));
        Ok(())
    }

    /// A declarator whose name starts with `gl_`.
    #[cold]
    pub(super) fn redeclare_built_in(&mut self, head: &Head, name: Name, ty: Type, storage: Storage) -> Checked {
        let text = self.text(name.symbol);
        let (variable, built_in) = self.redeclared_variable(name)?;
        let availability = built_in.redeclarable();
        if !self.env.language.has(availability) {
            return Err(self.report_lack(&format!("declaring `{text}` again"), availability, name.span));
        }
        let block = self.source.names.get("gl_PerVertex").filter(|_| glsl_ir::PER_VERTEX.contains(&built_in));
        let is_in_block = block.is_some_and(|block| self.defaults.blocks.contains(&(block, storage)));
        ensure!(self, !is_in_block, name.span, "`{text}` is already declared by `gl_PerVertex`");
        let has_storage = self.module[variable].storage == storage || built_in.has(BuiltInTraits::FETCHED);
        ensure!(
            self,
            has_storage && head.site != Site::Attribute,
            name.span,
            "`{text}` cannot be {}",
            head.site.what()
        );
        // Some have layout qualifiers of their own. No other output of a fragment shader is a colour.
        let own_site = [
            (BuiltIn::FragCoord, Site::FragCoord),
            (BuiltIn::FragDepth, Site::FragDepth),
            (BuiltIn::FragStencilRef, Site::FragStencilRef),
        ]
        .into_iter()
        .find_map(|(owner, site)| (owner == built_in).then_some(site));
        let site = own_site.unwrap_or(if head.site == Site::Color && storage == self.module[variable].storage {
            Site::Output
        } else if built_in == BuiltIn::LastFragData && head.site == Site::Private {
            Site::LastFragData
        } else {
            head.site
        });
        self.check_site(head.all, site)?;
        let mut decorations = self.decorations(head.all, ty, site, name.span)?;
        if site == Site::FragDepth && self.is_es() {
            // Its declaration is for the layout, and a default precision must not lower it.
            decorations.flags -= Flags::PRECISION;
        }
        let is_repeated = self.module[variable].decorations.has(Qualifiers::REDECLARED);
        if own_site.is_some() || built_in.has(BuiltInTraits::MARKS_BLOCK) {
            self.check_unused(self.usage(variable).is_used && !is_repeated, name)?;
            self.modes_of_variable(head.all, site, is_repeated, name)?;
        }
        if site == Site::Output {
            self.route_output(&mut decorations, head.all)?;
        }
        self.adopt(variable, name, ty, &decorations)
    }

    fn redeclared_variable(&mut self, name: Name) -> Checked<(VarId, BuiltIn)> {
        let text = self.text(name.symbol);
        let is_known = !matches!(builtins::declare(text, &self.env, &mut self.module), Err(builtins::Missing::Unknown));
        if is_known
            && self.scopes.is_global()
            && let Binding::Variable(variable) = self.resolve(name)?
            && let Some(built_in) = self.module[variable].decorations.built_in
        {
            return Ok((variable, built_in));
        }
        bail!(self, name.span, "`{text}` starts with `gl_`, which is reserved")
    }

    /// Takes the layout of `gl_FragCoord` or `gl_FragDepth`, which all its declarations must agree on.
    fn modes_of_variable(&mut self, all: &Qualified, site: Site, is_repeated: bool, name: Name) -> Checked {
        let before = self.module.modes.clone();
        for spelling in modes::Spelling::all().filter(|spelling| spelling.site == site) {
            self.module.modes.remove(spelling.mode);
        }
        for &setting in &all.settings {
            if let Some(spelling) = self.mode_spelled(setting, site) {
                self.module.modes.set(spelling.mode, spelling.value(setting.value));
            }
        }
        let agrees = !is_repeated || before == self.module.modes;
        ensure!(self, agrees, name.span, "`{}` was declared with another layout", self.text(name.symbol));
        Ok(())
    }

    /// Gives a built-in variable the size and the qualifiers of its redeclaration.
    fn adopt(&mut self, variable: VarId, name: Name, ty: Type, declared: &Decorations) -> Checked {
        let (original, built_in) = (self.module[variable].ty, self.module[variable].decorations.built_in);
        self.check_redeclared_type(original, ty, built_in, name)?;
        if ty != original && self.is_unsized(original) {
            self.give_size(variable, name, ty)?;
        }
        let variable = &mut self.module.variables[variable];
        variable.span = ir_span(name.span);
        merge(&mut variable.decorations, declared);
        variable.decorations.qualifiers |= Qualifiers::REDECLARED;
        Ok(())
    }

    fn check_redeclared_type(&mut self, original: Type, ty: Type, built_in: Option<BuiltIn>, name: Name) -> Checked {
        let most = built_in.and_then(|built_in| builtins::longest(built_in, self.env.limits)).unwrap_or(u32::MAX);
        let text = self.text(name.symbol);
        match (self.module.types.array(original), self.module.types.array(ty)) {
            _ if ty == original => {}
            (Some((old, Length::Unsized)), Some((new, Length::Fixed(count)))) if old == new => {
                ensure!(self, count <= most, name.span, "`{text}` has at most {most} elements");
            }
            (Some((old, _)), Some((new, Length::Unsized)))
                if old == new
                    && built_in.is_some_and(|it| it == BuiltIn::SampleMask || it.count() == Count::Primitives) => {}
            _ => bail!(self, name.span, "`{text}` is of type `{}`", self.type_name(original)),
        }
        Ok(())
    }

    /// A block whose name starts with `gl_`.
    #[cold]
    pub(super) fn redeclare_block(&mut self, block: &ast::Block, head: BlockHead, mut members: Members) -> Checked {
        let (storage, span) = (head.storage, block.name.span);
        let is_meant = |each: &Interface| each.block == self.text(block.name.symbol) && each.storage == storage;
        let Some(interface) = Interface::all(self.env.stage).into_iter().find(is_meant) else {
            bail!(self, span, "`{}` starts with `gl_`, which is reserved", self.text(block.name.symbol));
        };
        let Interface { block: expected, instance, .. } = interface;
        let has_rate = head.decorations.qualifiers & Qualifiers::PER_PRIMITIVE == interface.qualifiers;
        ensure!(self, has_rate, span, "`gl_MeshPerPrimitiveEXT` is `perprimitiveEXT`, and no other built-in block is");
        self.require(&feature::STAGE_BLOCKS, span)?;
        self.claim_block_name(block.name, storage)?;

        if block.instance.map(|name| self.text(name.symbol)) != instance
            || block.sizes.len() != usize::from(instance.is_some())
        {
            let name = instance.map_or("no instance name".to_owned(), |name| format!("the instance name `{name}[]`"));
            bail!(self, span, "here `{expected}` must have {name}");
        }
        let mut originals = interface.members(&self.env, &mut self.module);
        if self.env.stage == Stage::Vertex {
            originals.extend(members.names.iter().filter_map(|&name| self.primitive_member(name)));
        }
        for (member, &name) in members.list.iter_mut().zip(&members.names) {
            self.complete_built_in_member(member, name, &originals)?;
        }
        match block.instance {
            Some(instance) => self.redeclare_vertex_array(block, instance, head, members),
            None => self.redeclare_members(&head, &members, &originals, span),
        }
    }

    /// The extensions that let a vertex shader set what belongs to a primitive also let it list that in `gl_PerVertex`.
    fn primitive_member(&mut self, name: Name) -> Option<Member> {
        let text = self.text(name.symbol);
        BuiltIn::from_name(text).filter(|built_in| built_in.has(BuiltInTraits::PER_PRIMITIVE))?;
        let builtins::Declared::Variable(id) = builtins::declare(text, &self.env, &mut self.module).ok()? else {
            return None;
        };
        let glsl_ir::Variable { name, ty, decorations, .. } = self.module[id].clone();
        Some(Member { name, ty, decorations })
    }

    fn complete_built_in_member(&mut self, member: &mut Member, name: Name, originals: &[Member]) -> Checked {
        let text = self.text(name.symbol);
        let Some(original) = originals.iter().find(|original| self.module[original.name] == *text) else {
            bail!(self, name.span, "the built-in block has no member `{text}`");
        };
        self.check_redeclared_type(original.ty, member.ty, original.decorations.built_in, name)?;
        let declared = std::mem::replace(&mut member.decorations, original.decorations.clone());
        merge(&mut member.decorations, &declared);
        Ok(())
    }

    /// `gl_in` or `gl_out`.
    fn redeclare_vertex_array(
        &mut self,
        block: &ast::Block,
        instance: Name,
        mut head: BlockHead,
        mut members: Members,
    ) -> Checked {
        self.check_unused(self.scopes.get(instance.symbol) != Binding::Unbound, instance)?;
        members.list.retain(|member| builtins::is_offered(member, &self.env));
        let name = self.add_name(block.name);
        let id =
            self.module.types.add_struct(Struct { name, members: members.list, is_block: true, ..Struct::default() });
        head.decorations.qualifiers |= Qualifiers::REDECLARED;
        let variable = self.block_variable(id, block, head)?;
        self.scopes.bind_built_in(instance.symbol, Binding::Variable(variable));
        Ok(())
    }

    /// A built-in block without an instance name, each of whose members is a variable of its own.
    fn redeclare_members(&mut self, head: &BlockHead, members: &Members, originals: &[Member], span: Span) -> Checked {
        for original in originals {
            let Some(symbol) = self.source.names.get(&self.module[original.name]) else { continue };
            let is_used = matches!(self.scopes.get(symbol), Binding::Variable(variable)
                if self.usage(variable).is_used || self.module[variable].decorations.has(Qualifiers::REDECLARED));
            self.check_unused(is_used, Name { symbol, span })?;
            if !members.names.iter().any(|name| name.symbol == symbol) {
                self.scopes.bind_built_in(symbol, Binding::Withheld);
            }
        }
        for (member, &name) in members.list.iter().zip(&members.names) {
            let (variable, _) = self.redeclared_variable(name)?;
            self.adopt(variable, name, member.ty, &member.decorations)?;
            merge(&mut self.module.variables[variable].decorations, &head.decorations);
        }
        Ok(())
    }
}

/// Adds what a redeclaration says to a built-in's own decorations.
fn merge(own: &mut Decorations, declared: &Decorations) {
    if declared.flags.intersects(Flags::PRECISION) {
        own.flags -= Flags::PRECISION;
    }
    own.flags |= declared.flags;
    own.qualifiers |= declared.qualifiers;
    declared.layout().iter().for_each(|&(layout, value)| own.set(layout, value));
}
