//! Where values lie: bytes in a block under `std140`, `std430` and `scalar`, and locations in an interface.
//!
//! Every figure saturates, so `u32::MAX` means "too large". Each struct is measured once, however often it is nested.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use hashbrown::HashMap;
use smallvec::SmallVec;

use crate::{
    Constant, ExprId, ExprKind, Layout, Length, Member, Module, Packing, Qualifiers, Special, Storage, Struct,
    StructId, Type, TypeKind, VarId,
};

/// What decides the layout of a value in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// `Std140`, `Std430` or `Scalar`.
    pub packing: Packing,
    /// Whether matrices are stored row by row.
    pub row_major: bool,
}

impl Rules {
    /// The rules of `packing`, with matrices stored column by column.
    pub fn new(packing: Packing) -> Self {
        let packing = if matches!(packing, Packing::Shared | Packing::Packed) { Packing::Std140 } else { packing };
        Self { packing, row_major: false }
    }

    /// The rules of a block. One that names no packing is `std140` as a uniform and `std430` otherwise.
    pub fn of_block(block: &Struct, storage: Storage) -> Self {
        Self::new(block.packing.unwrap_or(if storage == Storage::Uniform { Packing::Std140 } else { Packing::Std430 }))
    }

    /// The rules inside `member`.
    pub fn of_member(self, member: &Member) -> Self {
        Self { row_major: self.row_major || member.decorations.has(Qualifiers::ROW_MAJOR), ..self }
    }

    /// The bytes from one column of `matrix` to the next, or if it is row-major from one row to the next.
    pub fn matrix_stride(self, matrix: Type) -> u32 {
        let size = if self.row_major { matrix.columns() } else { matrix.rows() };
        self.padded(self.vector(matrix.with_size(size))).stride()
    }

    /// The bytes from the start of a numeric value to its component `index`, counted column by column.
    pub fn component_offset(self, ty: Type, index: u32) -> u32 {
        let (bytes, rows) = (ty.scalar().width() / 8, u32::from(ty.rows()));
        match (ty.is_matrix(), self.row_major) {
            (false, _) => index * bytes,
            (true, false) => index / rows * self.matrix_stride(ty) + index % rows * bytes,
            (true, true) => index % rows * self.matrix_stride(ty) + index / rows * bytes,
        }
    }

    fn vector(self, ty: Type) -> Extent {
        let (bytes, rows) = (ty.scalar().width() / 8, u32::from(ty.rows()));
        let align = if self.packing == Packing::Scalar { bytes } else { bytes * rows.next_power_of_two() };
        Extent { size: bytes * rows, align }
    }

    /// `extent` as that of a struct or of an array's element.
    fn padded(self, extent: Extent) -> Extent {
        let align = if self.packing == Packing::Std140 { extent.align.max(16) } else { extent.align };
        let size = if self.packing == Packing::Scalar { extent.size } else { round_up(extent.size, align) };
        Extent { size, align }
    }

    fn array(self, element: Extent, count: u32) -> Extent {
        let element = self.padded(element);
        Extent {
            size: element.stride().saturating_mul(count.saturating_sub(1)).saturating_add(element.size),
            ..element
        }
    }
}

/// The room that a value takes in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// The bytes before the next member may start. An unsized array counts as one element.
    pub size: u32,
    /// Its offset is a multiple of this.
    pub align: u32,
}

impl Extent {
    fn stride(self) -> u32 {
        round_up(self.size, self.align)
    }
}

/// The first multiple of `align` from `offset` on.
pub fn round_up(offset: u32, align: u32) -> u32 {
    offset.checked_next_multiple_of(align.max(1)).unwrap_or(u32::MAX)
}

/// A struct's extent, and the offsets of its members.
type Placement = (Extent, Rc<[u32]>);

/// Measures the types of one module. Making one costs nothing; keep it to keep what it has measured.
#[derive(Debug)]
pub struct Layouts<'m> {
    module: &'m Module,
    placements: RefCell<HashMap<(StructId, Rules), Placement>>,
    locations: RefCell<HashMap<StructId, u32>>,
    defaults: OnceCell<HashMap<VarId, Constant>>,
}

/// The [locations](Layouts::locations) of what is no array or struct.
pub(crate) fn leaf_locations(ty: Type) -> u32 {
    u32::from(ty.columns().max(1)) * (ty.scalar().width() * u32::from(ty.rows().max(1))).div_ceil(128)
}

impl<'m> Layouts<'m> {
    /// Ready to measure the types of `module`.
    pub fn new(module: &'m Module) -> Self {
        Self { module, placements: RefCell::default(), locations: RefCell::default(), defaults: OnceCell::new() }
    }

    /// The size and alignment of `ty`. An atomic counter takes 4 bytes, and any other handle 8.
    pub fn extent(&self, ty: Type, rules: Rules) -> Extent {
        if let Some((element, length)) = self.module.types.array(ty) {
            return rules.array(self.extent(element, rules), self.default_length(length).unwrap_or(1));
        }
        match ty.kind() {
            TypeKind::Scalar(_) | TypeKind::Vector(..) => rules.vector(ty),
            TypeKind::Matrix(_, columns, rows) => {
                let (count, size) = if rules.row_major { (rows, columns) } else { (columns, rows) };
                rules.array(rules.vector(ty.with_size(size)), count.into())
            }
            TypeKind::Struct(id) => self.placement(id, rules).0,
            TypeKind::Special(Special::AtomicCounter) => Extent { size: 4, align: 4 },
            _ => Extent { size: 8, align: 8 },
        }
    }

    /// The bytes from one `element` of an array to the next.
    pub fn array_stride(&self, element: Type, rules: Rules) -> u32 {
        rules.padded(self.extent(element, rules)).stride()
    }

    /// The offset of each member of a struct or block, with `offset` and `align` qualifiers obeyed.
    pub fn offsets(&self, id: StructId, rules: Rules) -> Rc<[u32]> {
        self.placement(id, rules).1
    }

    /// The locations that an input or output of type `ty` takes. Take off a per-vertex dimension first.
    pub fn locations(&self, ty: Type) -> u32 {
        if let Some((element, length)) = self.module.types.array(ty) {
            return self.locations(element).saturating_mul(self.default_length(length).unwrap_or(1));
        }
        let Some(id) = ty.as_struct() else { return leaf_locations(ty) };
        let known = self.locations.borrow().get(&id).copied();
        known.unwrap_or_else(|| {
            let members = self.module.types.members(ty).iter();
            let count = members.fold(0, |count, member| self.locations(member.ty).saturating_add(count));
            self.locations.borrow_mut().insert(id, count);
            count
        })
    }

    /// The locations of a vertex attribute under OpenGL's rules, where a `dvec3` or `dvec4` takes only one.
    pub fn opengl_attribute_locations(&self, ty: Type) -> u32 {
        let leaf = self.module.types.without_arrays(ty);
        self.locations(ty) / if leaf.is_numeric() { self.locations(leaf.column()) } else { 1 }
    }

    /// The elements of an array while no specialization constant is set; `None` if it is unsized.
    pub fn default_length(&self, length: Length) -> Option<u32> {
        match length {
            Length::Fixed(count) => Some(count),
            Length::Unsized => None,
            Length::Specialized(variable) => {
                Some(self.default_value(variable).and_then(Constant::as_index).unwrap_or(1).max(1))
            }
        }
    }

    /// The value of a specialization constant while none is set.
    pub fn default_value(&self, variable: VarId) -> Option<&Constant> {
        self.defaults.get_or_init(|| specialize(self.module, |_| None)).get(&variable)
    }

    fn placement(&self, id: StructId, rules: Rules) -> Placement {
        if let Some(known) = self.placements.borrow().get(&(id, rules)) {
            return known.clone();
        }
        let (mut whole, mut next) = (Extent { size: 0, align: 1 }, 0);
        let place = |member: &Member| {
            let extent = self.extent(member.ty, rules.of_member(member));
            let start = member.decorations.get(Layout::Offset).unwrap_or(round_up(next, extent.align));
            let offset = round_up(start, member.decorations.get(Layout::Align).unwrap_or(1));
            next = offset.saturating_add(extent.size);
            whole = Extent { size: whole.size.max(next), align: whole.align.max(extent.align) };
            offset
        };
        let offsets = self.module.types[id].members.iter().map(place).collect();
        let placement = (rules.padded(whole), offsets);
        self.placements.borrow_mut().insert((id, rules), placement.clone());
        placement
    }
}

/// The value of every specialization constant, when the application sets those that `given` has a value for.
pub fn specialize(module: &Module, given: impl Fn(VarId) -> Option<Constant>) -> HashMap<VarId, Constant> {
    let mut values = HashMap::new();
    for &id in module.globals.iter().filter(|&&id| module[id].storage == Storage::SpecConstant) {
        let value = given(id).or_else(|| evaluate(module, module[id].initializer?, &values));
        values.extend(value.map(|value| (id, value)));
    }
    values
}

fn evaluate(module: &Module, expr: ExprId, known: &HashMap<VarId, Constant>) -> Option<Constant> {
    let value = |operand: &ExprId| evaluate(module, *operand, known);
    match &module[expr].kind {
        ExprKind::Constant(id) => Some(module.constants[*id].clone()),
        ExprKind::Variable(id) => known.get(id).cloned(),
        ExprKind::Element(base, index) => value(base)?.part(value(index)?.as_index()?, &module.types),
        ExprKind::Member(base, index) => value(base)?.part(*index, &module.types),
        ExprKind::Swizzle(base, lanes) => Some(value(base)?.swizzle(*lanes)),
        ExprKind::Construct(parts) => {
            Some(Constant::join(module.ty(expr), &module[*parts].iter().map(value).collect::<Option<Vec<_>>>()?))
        }
        ExprKind::Operation(op, operands) => {
            let operands = operands.iter().map(value).collect::<Option<Vec<_>>>()?;
            Some(op.fold(&operands.iter().collect::<SmallVec<[_; 4]>>(), module.ty(expr)).value)
        }
        ExprKind::Deref(_) | ExprKind::Texture(_) => None,
    }
}

/// Whether the outermost array of an input or output has an element for each vertex, or for each primitive of a mesh.
pub fn is_per_vertex(module: &Module, variable: VarId) -> bool {
    let variable = &module[variable];

    let members = module.types.block(variable.ty).map_or(&[][..], |block| &block.members);
    let is_patch = members.first().is_some_and(|member| member.decorations.has(Qualifiers::PATCH));
    variable.is_arrayed_in(module.stage) && variable.ty.is_array() && !is_patch
}
