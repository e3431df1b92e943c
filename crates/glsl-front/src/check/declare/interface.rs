//! The inputs and outputs of a stage: their types, their interpolation, and the arrays with an element for each vertex.

use glsl_ir::built_in::Count;
use glsl_ir::{
    BuiltIn, Decorations, Layout, Length, Qualifiers, Scalar, Stage, StageTraits, Storage, Type, VarId, Variable,
};
use glsl_syntax::Span;
use glsl_syntax::ast::QualifierWord as Word;

use super::qualifier::Qualified;
use super::types::Members;
use crate::builtins::vertex_count;
use crate::check::{Checked, Checker, feature, source_span};
use glsl_dialect::Site;

impl Checker<'_> {
    /// Checks and completes an input or output that is no block.
    #[inline(never)]
    pub(super) fn stage_variable(
        &mut self,
        variable: &mut Variable,
        all: &Qualified,
        site: Site,
        span: Span,
    ) -> Checked {
        let is_interpolated_varying =
            all.storage == Some(Word::Varying) && all.qualifiers.intersects(Qualifiers::INTERPOLATION);
        self.require_if(is_interpolated_varying, &feature::INTERPOLATED_VARYING, span)?;
        let is_located_varying =
            matches!(all.storage, Some(Word::Attribute | Word::Varying)) && all.number(Layout::Location).is_some();
        self.require_if(is_located_varying && !self.is_vulkan(), &feature::LOCATED_VARYINGS, span)?;
        if all.storage == Some(Word::Inout) {
            variable.decorations.qualifiers |= Qualifiers::FRAMEBUFFER_FETCH;
        }
        if site == Site::Color {
            self.check_color_layout(variable, all)?;
        }
        if self.module.is_spirv_built_in(&variable.decorations) {
            ensure!(self, !self.module.types.has_opaque(variable.ty), span, "a built-in cannot be opaque");
            return Ok(());
        }
        ensure!(
            self,
            !self.module[variable.name].starts_with("gl_"),
            span,
            "an input or output whose name starts with `gl_` must be a built-in"
        );
        let ty = self.size_by_vertices(variable, span)?;
        self.check_stage_type(ty, &variable.decorations, site, span)?;
        self.check_location(all, ty, false)?;
        if site == Site::Output {
            self.route_output(&mut variable.decorations, all)?;
            self.check_capture(&variable.decorations, ty, span)?;
        }
        Ok(())
    }

    /// Checks the type and the qualifiers of an input, an output or a member of a block of them, for one vertex.
    pub(super) fn check_stage_type(&mut self, ty: Type, decorations: &Decorations, site: Site, span: Span) -> Checked {
        let element = self.module.types.without_arrays(ty);
        let is_bad_color = |leaf: Type| site == Site::Color && (!leaf.has_lanes() || leaf.scalar().width() == 64);
        let is_bad = |leaf: Type| {
            !leaf.is_numeric() || leaf.scalar() == Scalar::Bool || leaf.scalar().is_narrow_float() || is_bad_color(leaf)
        };
        let is_misplaced_struct = element.as_struct().is_some() && matches!(site, Site::Attribute | Site::Color);
        let is_allowed = !is_misplaced_struct && !self.holds(ty, is_bad);
        ensure!(self, is_allowed, span, "{} cannot be of type `{}`", site.what(), self.type_name(ty));
        self.require_if(element.is_integer(), &feature::INTEGER_INTERFACE, span)?;
        if site == Site::Attribute {
            self.require_if(element.scalar() == Scalar::F64, &feature::DOUBLE_ATTRIBUTES, span)?;
            return self.require_if(ty.is_array(), &feature::ATTRIBUTE_ARRAYS, span);
        }
        if ty.is_aggregate() {
            self.require_if(element.as_struct().is_some(), &feature::STRUCT_VARYINGS, span)?;
            let is_nested = self.module.types.depth(ty) > 1 && matches!(site, Site::Input | Site::Output | Site::Color);
            self.require_if(is_nested, &feature::NESTED_VARYINGS, span)?;
        }
        self.check_interpolation(ty, decorations, site, span)
    }

    fn check_interpolation(&mut self, ty: Type, decorations: &Decorations, site: Site, span: Span) -> Checked {
        let is_input = matches!(site, Site::Input | Site::InMember);
        self.check_rate(decorations, is_input, span)?;
        if decorations.has(Qualifiers::INVARIANT) {
            self.check_invariant(if is_input { Storage::Input } else { Storage::Output }, span)?;
        }
        let is_discrete = |leaf: Type| !matches!(leaf.scalar(), Scalar::F16 | Scalar::F32);
        match (self.env.stage, is_input) {
            _ if decorations.has(Qualifiers::FLAT | Qualifiers::PER_VERTEX | Qualifiers::EXPLICIT)
                || !self.holds(ty, is_discrete) =>
            {
                Ok(())
            }
            (Stage::Fragment, true) => bail!(self, span, "a fragment input of integers or doubles must be `flat`"),
            (Stage::Vertex, false) => self.require(&feature::SMOOTH_INTEGER_OUTPUTS, span),
            _ => Ok(()),
        }
    }

    /// Checks the qualifiers that say how often an input or output has a value.
    pub(super) fn check_rate(&mut self, decorations: &Decorations, is_input: bool, span: Span) -> Checked {
        let has_patches = self.env.stage == if is_input { Stage::TessEvaluation } else { Stage::TessControl };
        let is_allowed = has_patches || !decorations.has(Qualifiers::PATCH);
        ensure!(self, is_allowed, span, "`patch` only qualifies what passes between the two tessellation stages");
        let is_fragment_input = is_input && self.env.stage == Stage::Fragment;
        let has_primitives = is_fragment_input || self.env.stage == Stage::Mesh;
        let is_allowed = has_primitives || !decorations.has(Qualifiers::PER_PRIMITIVE);
        ensure!(
            self,
            is_allowed,
            span,
            "`perprimitiveEXT` only qualifies what a mesh shader passes to a fragment shader"
        );
        let is_allowed = is_fragment_input || !decorations.has(Qualifiers::PER_VERTEX);
        ensure!(self, is_allowed, span, "`pervertexEXT` only qualifies an input of a fragment shader");
        Ok(())
    }

    /// Moves `perprimitiveEXT` from the members to the block, if it holds for all.
    pub(super) fn settle_rate(&mut self, block: &mut Decorations, members: &mut Members, span: Span) -> Checked {
        let count = members.list.iter().filter(|member| member.decorations.has(Qualifiers::PER_PRIMITIVE)).count();
        if block.has(Qualifiers::PER_PRIMITIVE) || count == members.list.len() {
            block.qualifiers |= Qualifiers::PER_PRIMITIVE;
            members.list.iter_mut().for_each(|member| member.decorations.qualifiers -= Qualifiers::PER_PRIMITIVE);
        } else if count > 0 && self.env.stage == Stage::Mesh {
            bail!(self, span, "a block is either for each vertex or, as a whole, `perprimitiveEXT`");
        }
        Ok(())
    }

    /// Checks that a variable of that storage may be `invariant`.
    pub(super) fn check_invariant(&mut self, storage: Storage, span: Span) -> Checked {
        match (storage, self.env.stage) {
            (Storage::Output, Stage::Fragment) => self.require(&feature::INVARIANT_FRAGMENT_OUTPUTS, span),
            (Storage::Output, _) => Ok(()),
            (Storage::Input, stage) if stage != Stage::Vertex => self.require(&feature::INVARIANT_INPUTS, span),
            _ => bail!(self, span, "only what passes between stages can be `invariant`"),
        }
    }

    /// Whether `variable` is, or must be, an array with an element for each vertex, or for each primitive of a mesh.
    pub(in crate::check) fn is_per_vertex(&self, variable: &Variable) -> bool {
        let stands_alone = |built_in: BuiltIn| built_in.count() != Count::Primitives;
        variable.is_arrayed_in(self.env.stage)
            && !variable.decorations.built_in.is_some_and(stands_alone)
            && !self.module.is_spirv_built_in(&variable.decorations)
    }

    /// Checks or supplies the size of an array with an element for each vertex, and gives the type for one vertex.
    pub(super) fn size_by_vertices(&mut self, variable: &mut Variable, span: Span) -> Checked<Type> {
        if !self.is_per_vertex(variable) {
            return Ok(variable.ty);
        }
        let Some((element, length)) = self.module.types.array(variable.ty) else {
            bail!(self, span, "this must be an array, with an element for each {}", elements_of(variable).0);
        };
        let vertices = vertex_count(&self.module, variable, self.env.limits);
        match (length, vertices) {
            (Length::Unsized, None) => {}
            (Length::Unsized, Some(count)) => variable.ty = self.module.types.array_of(element, Length::Fixed(count)),
            (Length::Fixed(_), None) if self.env.stage == Stage::Mesh => {}
            (Length::Fixed(count), Some(most)) if count < most && variable.decorations.has(Qualifiers::PER_VERTEX) => {}
            (Length::Fixed(count), _) => {
                let expected = vertices.unwrap_or_else(|| *self.defaults.vertices.get_or_insert(count));
                ensure!(
                    self,
                    count == expected,
                    span,
                    "this array has {count} elements, for {expected} {}",
                    elements_of(variable).1
                );
            }
            (Length::Specialized(_), _) => bail!(self, span, "the number of vertices cannot be specialized"),
        }
        Ok(element)
    }

    /// Sizes or checks the arrays that were declared before the stage's layout gave the number of vertices.
    pub(super) fn size_vertex_arrays(&mut self, span: Span) -> Checked {
        for at in 0..self.module.globals.len() {
            let id = self.module.globals[at];
            let variable = &self.module[id];
            let (name, what) = (variable.name, elements_of(variable).1);
            let count = self.module.declared_length(variable).filter(|_| self.is_per_vertex(variable));
            let Some(count) = count.filter(|_| !variable.decorations.has(Qualifiers::PER_VERTEX)) else { continue };
            match self.module.types.array(variable.ty) {
                Some((element, Length::Unsized)) => {
                    self.check_indices_so_far(id, count, span)?;
                    self.module.variables[id].ty = self.module.types.array_of(element, Length::Fixed(count));
                    self.has_stale_types = true;
                }
                Some((_, Length::Fixed(declared))) if declared != count => {
                    bail!(self, span, "`{}` has {declared} elements, for {count} {what}", self.name_of(name));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Applies what holds for the interface as a whole.
    pub(in crate::check) fn finish_interface(&mut self) {
        if self.env.stage.has(StageTraits::FRAGMENTS) {
            self.check_yuv_output().and_then(|()| self.check_color_outputs()).ok();
            self.check_last_frag_data().ok();
        } else if self.source.directives.invariant_all.is_some() {
            for id in self.module.globals.clone() {
                if self.module[id].storage == Storage::Output {
                    self.make_invariant(id);
                }
            }
        }
    }

    #[cold]
    fn make_invariant(&mut self, output: VarId) {
        let element = self.module.types.without_arrays(self.module[output].ty);
        match element.as_struct().filter(|&id| self.module.types[id].is_block) {
            Some(id) => {
                let mut block = self.module.types[id].clone();
                block.members.iter_mut().for_each(|member| member.decorations.qualifiers |= Qualifiers::INVARIANT);
                self.module.types.redefine_struct(id, block);
            }
            None => self.module.variables[output].decorations.qualifiers |= Qualifiers::INVARIANT,
        }
    }

    /// A fragment shader writes its colours in one way: `gl_FragColor`, `gl_FragData`, or outputs of its own.
    fn check_color_outputs(&mut self) -> Checked {
        let way = |id: &VarId| match self.module[*id].decorations.built_in {
            _ if self.module[*id].storage != Storage::Output || !self.usage(*id).is_written => None,
            Some(BuiltIn::FragColor | BuiltIn::SecondaryFragColor) => Some((*id, Some(BuiltIn::FragColor))),
            Some(BuiltIn::FragData | BuiltIn::SecondaryFragData) => Some((*id, Some(BuiltIn::FragData))),
            Some(_) => None,
            None => Some((*id, None)),
        };
        let mut written = self.module.globals.iter().filter_map(way);
        if let Some((first, way)) = written.next()
            && let Some((second, _)) = written.find(|(_, other)| *other != way)
        {
            let span = source_span(self.module[first].span);
            let [first, second] = [first, second].map(|id| self.name_of(self.module[id].name));
            bail!(self, span, "a shader cannot write both `{first}` and `{second}`");
        }
        self.check_color_locations()
    }

    /// In GLSL ES, only a lone fragment output may go without a location.
    fn check_color_locations(&mut self) -> Checked {
        let variables = self.module.globals.iter().map(|&id| &self.module[id]);
        let mut own = variables.filter(|each| each.storage == Storage::Output && each.decorations.built_in.is_none());
        if !self.has(&feature::UNPLACED_COLORS)
            && own.clone().count() > 1
            && let Some(unplaced) = own.find(|output| output.decorations.get(Layout::Location).is_none())
        {
            return self.require(&feature::UNPLACED_COLORS, source_span(unplaced.span));
        }
        Ok(())
    }
}

/// What one element of an arrayed input or output stands for, and what all do.
fn elements_of(array: &Variable) -> (&'static str, &'static str) {
    let is_of_primitives = array.decorations.has(Qualifiers::PER_PRIMITIVE) || array.decorations.built_in.is_some();
    if is_of_primitives { ("primitive", "primitives") } else { ("vertex", "vertices") }
}
