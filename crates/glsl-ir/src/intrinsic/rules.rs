//! What the signatures of some intrinsics cannot say: how the parameters of their types, the functions that they call
//! and their constants must go together. The checker and the validator both ask here.

use super::{Intrinsic, Meaning};
use crate::spirv::SpirvPassing;
use crate::{
    Constant, CooperativeMatrix as Matrix, ExprId, Function, Length, Module, Scalar, Special, Storage, Type, TypeKind,
    TypeParameter,
};

/// The error is the rest of a sentence that starts with the intrinsic's name.
type Checked = Result<(), &'static str>;

pub(super) type Rule = fn(&Use<'_>) -> Checked;

/// One use of an intrinsic, whose arguments fit a signature.
pub(super) struct Use<'a> {
    pub module: &'a Module,
    pub arguments: &'a [ExprId],
    /// `void` if nothing takes it.
    pub result: Type,
}

fn demand(holds: bool, complaint: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(complaint) }
}

/// Whether two sizes are equal, or may be once they are specialized.
fn agree(first: TypeParameter, second: TypeParameter) -> bool {
    first.number().zip(second.number()).is_none_or(|(first, second)| first == second)
}

fn have_one_shape(first: Matrix, second: Matrix) -> bool {
    agree(first.scope, second.scope) && agree(first.rows, second.rows) && agree(first.columns, second.columns)
}

impl Use<'_> {
    fn ty(&self, position: usize) -> Type {
        self.module.ty(self.arguments[position])
    }

    fn matrix(&self, position: usize) -> Matrix {
        self.module.types.cooperative_matrix(self.ty(position)).expect("the signature takes a cooperative matrix")
    }

    fn number(&self, position: usize) -> Option<u32> {
        self.module.as_constant(*self.arguments.get(position)?)?.as_index()
    }

    /// The dimensions of a tensor's layout or view.
    fn dimensions(&self, position: usize) -> u32 {
        self.module.types.parameters(self.ty(position))[0].number().expect("a valid tensor has a known number")
    }

    /// The function that an argument names, with the types of its parameters.
    fn callee(&self, position: usize) -> Result<(&Function, Vec<Type>), &'static str> {
        let id = self.module.as_function(self.arguments[position]).ok_or("needs the name of a function")?;
        let parameters = self.module[id].parameters.iter().map(|&parameter| &self.module[parameter]);
        let by_value =
            |it: &crate::Variable| it.storage == Storage::InParameter && !self.module.types.has_opaque(it.ty);
        demand(parameters.clone().all(by_value), "needs a function that takes only values")?;
        Ok((&self.module[id], parameters.map(|parameter| parameter.ty).collect()))
    }
}

const ACQUIRES: u32 = 0x2 | 0x8;
const RELEASES: u32 = 0x4 | 0x8;
const MAKE_AVAILABLE: u32 = 0x2000;
const MAKE_VISIBLE: u32 = 0x4000;
const VOLATILE: u32 = 0x8000;
const OUTPUT_MEMORY: u32 = 0x1000;
const STORAGE_CLASSES: u32 = 0x40 | 0x100 | 0x800 | OUTPUT_MEMORY;
const WORKGROUP: u32 = 2;
const SUBGROUP: u32 = 3;
const QUEUE_FAMILY: u32 = 5;

/// The scopes, and then the pairs of storage classes and semantics, among the constants that order a call.
fn split(module: &Module, ordering: &[ExprId]) -> Option<(Vec<u32>, Vec<u32>)> {
    let number = |&argument: &ExprId| module.as_constant(argument).and_then(Constant::as_index);
    let mut scopes = ordering.iter().map(number).collect::<Option<Vec<_>>>()?;
    let pairs = scopes.split_off(if ordering.len() == 4 { 2 } else { ordering.len().min(1) });
    Some((scopes, pairs))
}

/// Whether the constants that [order](Intrinsic::split_ordering) a call exist only in Vulkan's memory model.
pub fn needs_memory_model(module: &Module, ordering: &[ExprId]) -> bool {
    let is_new = |bits: &u32| bits & (MAKE_AVAILABLE | MAKE_VISIBLE | VOLATILE | OUTPUT_MEMORY) != 0;
    split(module, ordering).is_some_and(|(scopes, pairs)| scopes.contains(&QUEUE_FAMILY) || pairs.iter().any(is_new))
}

pub(super) fn ordering(intrinsic: Intrinsic, module: &Module, ordering: &[ExprId]) -> Checked {
    if ordering.is_empty() {
        return Ok(());
    }
    let (scopes, pairs) = split(module, ordering).ok_or("needs constants as its scope and semantics")?;
    demand(scopes.iter().all(|scope| (1..=6).contains(scope)), "has no such scope")?;
    let is_barrier = matches!(intrinsic, Intrinsic::MemoryBarrier | Intrinsic::ControlBarrier);
    let can_wait = [WORKGROUP, SUBGROUP].contains(&scopes[0]);
    demand(intrinsic != Intrinsic::ControlBarrier || can_wait, "waits only for a workgroup or a subgroup")?;
    for (at, &[classes, semantics]) in pairs.as_chunks().0.iter().enumerate() {
        let order = semantics & (ACQUIRES | RELEASES);
        demand(classes & !STORAGE_CLASSES == 0, "has no such storage semantics")?;
        demand(semantics & !(order | MAKE_AVAILABLE | MAKE_VISIBLE | VOLATILE) == 0, "has no such semantics")?;
        demand(order.count_ones() <= 1, "takes only one of acquire, release and both")?;
        // The second pair is for a comparison that fails, which only loads.
        let only_loads = at == 1 || matches!(intrinsic.meaning(), Meaning::Load);
        demand(!only_loads || order & RELEASES == 0, "cannot release where it does not store")?;
        demand(
            !matches!(intrinsic.meaning(), Meaning::Store) || order & ACQUIRES == 0,
            "cannot acquire, as it does not load",
        )?;
        demand(intrinsic != Intrinsic::MemoryBarrier || order != 0, "must acquire or release")?;
        demand(order == 0 || classes != 0, "needs storage semantics to acquire or release")?;
        demand(semantics & MAKE_AVAILABLE == 0 || order & RELEASES != 0, "must release to make available")?;
        demand(semantics & MAKE_VISIBLE == 0 || order & ACQUIRES != 0, "must acquire to make visible")?;
        demand(semantics & VOLATILE == 0 || !is_barrier, "cannot be volatile")?;
        let adds = |bits: u32| semantics & bits != 0 && pairs[1] & bits == 0;
        demand(!adds(ACQUIRES) && !adds(MAKE_VISIBLE), "cannot order more when its comparison fails")?;
        demand((semantics ^ pairs[1]) & VOLATILE == 0, "must be volatile in both outcomes or in neither")?;
    }
    Ok(())
}

pub(super) fn has_levels(call: &Use<'_>) -> Checked {
    let is_plain =
        |image: crate::ImageType| crate::ImageType { class: crate::ImageClass::Texture, ..image }.has_levels();
    demand(call.ty(0).as_image().is_some_and(is_plain), "needs an image that has levels")
}

pub(super) fn sparse_load(call: &Use<'_>) -> Checked {
    let image = call.ty(0).as_image().expect("the signature takes an image");
    demand(image.axes() > 1, "needs an image of two or three dimensions")?;
    let gives_texel = call.module.sparse_texel(call.result) == Some(Type::vector(image.scalar, 4));
    demand(gives_texel || call.result == Type::VOID, "gives a struct of an `int` and a texel")
}

pub(super) fn sparse_load_at_level(call: &Use<'_>) -> Checked {
    has_levels(call).and_then(|()| sparse_load(call))
}

pub(super) fn three_positions(call: &Use<'_>) -> Checked {
    let last = call.module.types.array(call.ty(call.arguments.len() - 1));
    demand(last == Some((Type::VEC3, Length::Fixed(3))), "gives a `vec3[3]`")
}

pub(super) fn saturated_conversion(call: &Use<'_>) -> Checked {
    let types = &call.module.types;
    let (to, from) = (call.ty(0), call.ty(1));
    let is_alike = match (types.cooperative_matrix(to), types.cooperative_matrix(from)) {
        (Some(to), Some(from)) => have_one_shape(to, from) && to.usage == from.usage,
        _ => to.has_lanes() && from.is_float() && from.with_scalar(to.scalar()) == to,
    };
    demand(matches!(types.scalar(to), Scalar::E4M3 | Scalar::E5M2), "gives floats of 8 bits")?;
    demand(is_alike && types.scalar(from) != types.scalar(to), "needs a value of the same shape, and of another type")
}

pub(super) fn arithmetic(call: &Use<'_>) -> Checked {
    let scalar = call.matrix(0).scalar;
    demand(!scalar.is_narrow_float(), "has no arithmetic on these components")?;
    let fits = |at: usize| call.ty(at) == call.ty(0) || call.ty(at) == scalar.into();
    demand((1..call.arguments.len()).all(fits), "needs operands of one type")
}

pub(super) fn conversion(call: &Use<'_>) -> Checked {
    if call.result == Type::VOID {
        return Ok(());
    }
    let (from, to) =
        (call.matrix(0), call.module.types.cooperative_matrix(call.result).ok_or("gives a cooperative matrix")?);
    demand(to.scalar != Scalar::E2M1 || from.scalar == to.scalar, "cannot round to floats of 4 bits")?;
    demand(have_one_shape(from, to), "keeps the scope, the rows and the columns")?;
    demand(agree(from.usage, to.usage) || from.usage == Matrix::ACCUMULATOR, "changes the use only of an accumulator")
}

/// `coopMatLoad` and `coopMatStore`.
pub(super) fn transfer(call: &Use<'_>) -> Checked {
    let element = call.module.types.element(call.ty(1)).expect("the signature takes an array");
    demand(element.has_lanes() && element.scalar() != Scalar::Bool, "needs an array of numbers or of vectors")?;
    demand(call.number(4).is_none_or(|layout| matches!(layout, 0 | 1 | 4202 | 4203)), "has no such layout")
}

pub(super) fn product(call: &Use<'_>) -> Checked {
    let [a, b, c] = [0, 1, 2].map(|at| call.matrix(at));
    let uses = [(a, Matrix::A), (b, Matrix::B), (c, Matrix::ACCUMULATOR)];
    demand(uses.iter().all(|&(matrix, usage)| agree(matrix.usage, usage)), "takes an A, a B and an accumulator")?;
    demand(agree(a.scope, b.scope) && agree(a.scope, c.scope), "needs matrices of one scope")?;
    let fits = agree(a.rows, c.rows) && agree(a.columns, b.rows) && agree(b.columns, c.columns);
    demand(fits, "needs matrices of M by K, K by N and M by N")?;
    demand(call.number(3).is_none_or(|operands| operands <= 0x1F), "has no such operands")
}

pub(super) fn creates_layout(call: &Use<'_>) -> Checked {
    demand(call.result.is_special(Special::TensorLayout) || call.result == Type::VOID, "gives a `tensorLayoutNV`")
}

pub(super) fn creates_view(call: &Use<'_>) -> Checked {
    demand(call.result.is_special(Special::TensorView) || call.result == Type::VOID, "gives a `tensorViewNV`")
}

pub(super) fn one_for_each_dimension(call: &Use<'_>) -> Checked {
    demand(call.arguments.len() - 1 == call.dimensions(0) as usize, "takes a number for each dimension")
}

pub(super) fn two_for_each_dimension(call: &Use<'_>) -> Checked {
    demand(call.arguments.len() - 1 == 2 * call.dimensions(0) as usize, "takes an offset and a span for each dimension")
}

/// After the layout may come a view, and for a load one or two functions that decode.
fn tensor_transfer(call: &Use<'_>, most_functions: usize) -> Checked {
    let has_view = call.arguments.len() > 4 && call.ty(4).is_special(Special::TensorView);
    demand(!has_view || call.dimensions(4) == call.dimensions(3), "needs a view of the layout's dimensions")?;
    let functions = 4 + usize::from(has_view)..call.arguments.len();
    demand(functions.len() <= most_functions, "has too many arguments")?;
    let coordinates = Some((Type::UINT, Length::Fixed(call.dimensions(3))));
    for (at, position) in functions.enumerate() {
        let (function, parameters) = call.callee(position)?;
        let fits = matches!(*parameters, [block, outer, inner] if matches!(block.kind(), TypeKind::Reference(_))
            && [outer, inner].map(|ty| call.module.types.array(ty)) == [coordinates; 2]);
        demand(fits, "decodes with a function of a buffer reference and two arrays of a `uint` for each dimension")?;
        let rows: &[u8] = if at == 0 { &[1] } else { &[2, 4] };
        let fits = rows.iter().any(|&rows| function.result == Type::vector(call.matrix(0).scalar, rows));
        demand(fits, "decodes with a function that gives a component, and then with one that gives two or four")?;
    }
    Ok(())
}

pub(super) fn tensor_load(call: &Use<'_>) -> Checked {
    tensor_transfer(call, 2)
}

pub(super) fn tensor_store(call: &Use<'_>) -> Checked {
    tensor_transfer(call, 0)
}

pub(super) fn reduction(call: &Use<'_>) -> Checked {
    let (to, from, (function, parameters)) = (call.matrix(0), call.matrix(1), call.callee(3)?);
    let are_accumulators = [to, from].iter().all(|matrix| agree(matrix.usage, Matrix::ACCUMULATOR));
    demand(are_accumulators && to.scalar == from.scalar, "needs two accumulators of the same components")?;
    let keeps_shape = match call.number(2) {
        Some(1) => agree(to.rows, from.rows),
        Some(2) => agree(to.columns, from.columns),
        Some(3) => true,
        Some(4) => [(to.rows, from.rows), (to.columns, from.columns)]
            .iter()
            .all(|&(half, whole)| half.number().zip(whole.number()).is_none_or(|(half, whole)| half == whole / 2)),
        _ => return Err("has no such mask"),
    };
    demand(keeps_shape, "cannot give a matrix of this size")?;
    let component = Type::from(from.scalar);
    demand(
        parameters == [component; 2] && function.result == component,
        "needs a function of two components that gives one",
    )
}

pub(super) fn per_element(call: &Use<'_>) -> Checked {
    let (component, (function, parameters)) = (Type::from(call.matrix(1).scalar), call.callee(2)?);
    demand(call.ty(0) == call.ty(1), "gives a matrix of the type that it takes")?;
    let others = (3..call.arguments.len()).map(|at| if call.ty(at) == call.ty(1) { component } else { call.ty(at) });
    let fits = [Type::UINT, Type::UINT, component].into_iter().chain(others).eq(parameters);
    demand(
        fits && function.result == component,
        "needs a function of a row, a column, a component and the other arguments",
    )
}

pub(super) fn transposition(call: &Use<'_>) -> Checked {
    let (to, from) = (call.matrix(0), call.matrix(1));
    demand(agree(from.usage, Matrix::ACCUMULATOR) && agree(to.usage, Matrix::B), "makes a B of an accumulator")?;
    let fits =
        to.scalar == from.scalar && have_one_shape(to, Matrix { rows: from.columns, columns: from.rows, ..from });
    demand(fits, "keeps the components and the scope, and swaps rows and columns")
}

pub(super) fn instruction(call: &Use<'_>) -> Checked {
    let (module, arguments) = (call.module, &call.arguments[1..]);
    let instruction = module.spirv_instruction(call.arguments[0]).ok_or("needs the index of an instruction")?;
    let types = arguments.iter().map(|&argument| module.ty(argument));
    demand(instruction.parameters().map(|(_, ty)| ty).eq(types), "takes the arguments that it declares")?;
    demand(instruction.result() == Some(call.result) || call.result == Type::VOID, "gives the type that it declares")?;
    for ((passing, ty), &argument) in instruction.parameters().zip(arguments) {
        let is_literal = ty.is_scalar() && module.as_constant(argument).is_some();
        demand(passing != SpirvPassing::Literal || is_literal, "needs a constant scalar for a `spirv_literal`")?;
        demand(
            passing != SpirvPassing::Reference || module.is_place(argument),
            "needs a variable for `spirv_by_reference`",
        )?;
    }
    Ok(())
}

pub(super) fn pure_instruction(call: &Use<'_>) -> Checked {
    instruction(call)?;
    demand(call.module.spirv_instruction(call.arguments[0]).is_some_and(|it| it.is_pure()), "is not known to be pure")
}
