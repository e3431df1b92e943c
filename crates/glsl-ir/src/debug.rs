//! What a source-level debugger must be told, and the code itself no longer says: the functions, blocks and constants
//! of the source, the calls that were inlined, and where each optimized expression came from.
//!
//! A module has all this only if it was asked for. No pass lets it change the code, and the text form leaves it out.

use std::num::NonZeroU32;

use hashbrown::HashMap;

use crate::{Arena, ExprId, Id, Name, Span, Type, VarId};

id!(
    /// A [`Subprogram`].
    pub SubprogramId
);

/// An [`InlinedCall`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallId(NonZeroU32);

/// A function as the source has it, which outlives its inlining.
#[derive(Clone, Debug)]
pub struct Subprogram {
    /// Its name.
    pub name: Name,
    /// Where that stands.
    pub span: Span,
    /// Its closing brace.
    pub end: Span,
    /// The type of its result.
    pub result: Type,
    /// Its parameters, in order.
    pub parameters: Vec<VarId>,
    /// The lexical blocks in it that declare a name, in any order.
    pub blocks: Vec<Span>,
    /// The constants that it declares.
    pub constants: Vec<NamedConstant>,
}

/// A `const` that is folded away.
#[derive(Clone, Copy, Debug)]
pub struct NamedConstant {
    /// Its name.
    pub name: Name,
    /// Where that stands.
    pub span: Span,
    /// A constant.
    pub value: ExprId,
}

/// One copy of a function's body.
#[derive(Clone, Copy, Debug)]
pub struct InlinedCall {
    /// What was called.
    pub callee: SubprogramId,
    /// The call. If that was inlined too, it is into an earlier one.
    pub site: Span,
}

/// Where the optimizer found a value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Provenance {
    /// The statement that computes it.
    pub span: Span,
    /// A variable of the source that holds this value and no other, and the copy of its function that it is in.
    pub holder: Option<(VarId, Option<CallId>)>,
}

/// See the [module](self).
#[derive(Clone, Debug, Default)]
pub struct DebugInfo {
    /// The functions that the source defines.
    pub subprograms: Arena<SubprogramId, Subprogram>,
    /// The constants outside them.
    pub constants: Vec<NamedConstant>,
    calls: Vec<InlinedCall>,
    /// For a call in a function's body and a copy of that body, the copy of the call.
    copied_calls: HashMap<(CallId, CallId), CallId>,
    /// By expression.
    provenances: Vec<Option<Provenance>>,
}

impl DebugInfo {
    /// The call, unless `id` belongs to another module.
    pub fn call(&self, id: CallId) -> Option<InlinedCall> {
        self.calls.get(id.0.get() as usize - 1).copied()
    }

    /// Notes that the call at `site` is being inlined.
    pub fn add_call(&mut self, callee: SubprogramId, site: Span) -> CallId {
        let site = Span { call: site.call.filter(|&outer| self.call(outer).is_some()), ..site };
        self.calls.push(InlinedCall { callee, site });
        CallId(NonZeroU32::new(self.calls.len() as u32).expect("one was just added"))
    }

    /// What becomes of a `span` of a function in the copy that `call` makes of it.
    pub fn inlined(&mut self, span: Span, mut call: CallId) -> Span {
        // The function may hold inlined calls already. Those that have no copy yet get one, the outermost first.
        let (copy, mut uncopied, mut next) = (call, Vec::new(), span.call);
        while let Some((id, inner)) = next.and_then(|id| Some((id, self.call(id)?))) {
            if let Some(&known) = self.copied_calls.get(&(id, copy)) {
                call = known;
                break;
            }
            uncopied.push((id, inner));
            next = inner.site.call;
        }
        for (id, inner) in uncopied.into_iter().rev() {
            call = self.add_call(inner.callee, Span { call: Some(call), ..inner.site });
            self.copied_calls.insert((id, copy), call);
        }
        Span { call: Some(call), ..span }
    }

    /// Where an expression came from, if that is not just where its user did.
    pub fn provenance(&self, expr: ExprId) -> Option<Provenance> {
        *self.provenances.get(expr.index())?
    }

    /// Says where an expression came from.
    pub fn set_provenance(&mut self, expr: ExprId, provenance: Provenance) {
        if self.provenances.len() <= expr.index() {
            self.provenances.resize(expr.index() + 1, None);
        }
        self.provenances[expr.index()] = Some(provenance);
    }
}
