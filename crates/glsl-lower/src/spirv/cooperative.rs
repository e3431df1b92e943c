//! Cooperative matrices: their types, and the instructions that need more than their arguments in order.

use glsl_ir::{CooperativeMatrix, ExprId, Qualifiers, Scalar, ScalarKind, Special, Type};
use spirv::{
    Capability, CooperativeMatrixLayout, CooperativeMatrixOperands as Signs, Op, TensorAddressingOperands as Addressing,
};

use super::Writer;
use super::capabilities::DECODE_VECTOR;
use super::code::{Id, Marks, Slot};
use super::operand::{Operand, Operands};

/// The bit after [`Addressing::DECODE_FUNC`], for the function that decodes a vector.
const DECODE_VECTOR_FUNC: u32 = 0x4;

#[derive(Clone, Copy)]
pub(super) enum MatrixOperation {
    Convert,
    Length,
    MulAdd,
    Reduce,
    Load,
    Store,
    LoadTensor,
    StoreTensor,
}

impl Writer<'_> {
    pub(super) fn matrix(&self, ty: Type) -> CooperativeMatrix {
        self.module.types.cooperative_matrix(ty).expect("valid IR has a cooperative matrix here")
    }

    pub(super) fn matrix_type(&mut self, matrix: CooperativeMatrix) -> Id {
        let mut operands = Operands::from_slice(operands![self.ty(matrix.scalar.into())]);
        operands
            .extend([matrix.scope, matrix.rows, matrix.columns, matrix.usage].map(|it| self.type_parameter(it).into()));
        let id = self.code.global(Op::TypeCooperativeMatrixKHR, Id::NONE, &operands);
        if matrix.scalar == Scalar::BF16 {
            self.require(id, Capability::BFloat16CooperativeMatrixKHR);
        } else if matches!(matrix.scalar, Scalar::E4M3 | Scalar::E5M2) {
            self.require(id, Capability::Float8CooperativeMatrixEXT);
        }
        self.requiring(id, Capability::CooperativeMatrixKHR)
    }

    /// `ty` is that of what it gives.
    pub(super) fn matrix_operation(&mut self, operation: MatrixOperation, arguments: &[ExprId], ty: Type) -> Id {
        match operation {
            MatrixOperation::Convert => {
                let value = self.value(arguments[0]);
                self.convert_matrix(value, self.matrix(self.module.ty(arguments[0])), self.matrix(ty))
            }
            MatrixOperation::Length => {
                let matrix = self.ty(self.module.ty(arguments[0]));
                let length =
                    self.compute(Op::CooperativeMatrixLengthKHR, Type::UINT, Marks::empty(), operands![matrix]);
                self.convert(length, Type::UINT, ty, Marks::empty())
            }
            MatrixOperation::MulAdd => self.matrix_product(arguments, ty),
            MatrixOperation::Reduce => {
                let mask = Operand::raw(self.constant_index(arguments[2]).expect("valid IR has a constant mask"));
                let operands = operands![self.value(arguments[1]), mask, self.value(arguments[3])];
                let ty = self.ty(ty);
                let value = self.code.effect(Op::CooperativeMatrixReduceNV, ty, operands);
                self.requiring(value, Capability::CooperativeMatrixReductionsNV)
            }
            MatrixOperation::Load | MatrixOperation::Store => {
                self.matrix_transfer(matches!(operation, MatrixOperation::Store), arguments)
            }
            MatrixOperation::LoadTensor | MatrixOperation::StoreTensor => {
                self.tensor_transfer(matches!(operation, MatrixOperation::StoreTensor), arguments)
            }
        }
    }

    fn convert_matrix(&mut self, value: Id, from: CooperativeMatrix, to: CooperativeMatrix) -> Id {
        use ScalarKind::{Float, Signed};
        let ty = self.matrix_type(to);
        let changes_use = from.usage.number().zip(to.usage.number()).is_some_and(|(from, to)| from != to);
        let mut by_way_of = |scalar| {
            let between = CooperativeMatrix { scalar, ..to };
            let value = self.convert_matrix(value, from, between);
            self.convert_matrix(value, between, to)
        };
        let op = match (from.scalar.kind(), to.scalar.kind()) {
            _ if from.scalar == to.scalar && changes_use => Op::CooperativeMatrixConvertNV,
            _ if from.scalar == to.scalar => Op::Bitcast,
            (Float, Float) => Op::FConvert,
            (Float, Signed) => Op::ConvertFToS,
            (Float, _) => Op::ConvertFToU,
            (Signed, Float) => Op::ConvertSToF,
            (_, Float) => Op::ConvertUToF,
            _ if from.scalar.width() == to.scalar.width() && changes_use => return by_way_of(from.scalar),
            _ if from.scalar.width() == to.scalar.width() => Op::Bitcast,
            (Signed, _) => Op::SConvert,
            (_, Signed) => return by_way_of(to.scalar.unsigned()),
            _ => Op::UConvert,
        };
        if self.code[value].ty == ty {
            return value;
        }
        let converted = self.code.value_in(Slot::Body, op, ty, Marks::empty(), operands![value]);
        if changes_use { self.requiring(converted, Capability::CooperativeMatrixConversionsNV) } else { converted }
    }

    fn matrix_product(&mut self, arguments: &[ExprId], ty: Type) -> Id {
        let signs = [
            Signs::MATRIX_A_SIGNED_COMPONENTS_KHR,
            Signs::MATRIX_B_SIGNED_COMPONENTS_KHR,
            Signs::MATRIX_C_SIGNED_COMPONENTS_KHR | Signs::MATRIX_RESULT_SIGNED_COMPONENTS_KHR,
        ];
        let signed =
            arguments.iter().zip(signs).filter(|&(&it, _)| self.module.types.scalar(self.module.ty(it)).is_signed());
        let given = arguments.get(3).and_then(|&operands| self.constant_index(operands)).unwrap_or_default();
        let mask = signed.fold(given, |mask, (_, sign)| mask | sign.bits());
        let mut operands = self.values(&arguments[..3]);
        operands.extend((mask != 0).then_some(Operand::raw(mask)));
        let ty = self.ty(ty);
        self.code.effect(Op::CooperativeMatrixMulAddKHR, ty, &operands)
    }

    /// The arguments are the matrix, the array, the first element, the stride and the layout.
    fn matrix_transfer(&mut self, is_store: bool, arguments: &[ExprId]) -> Id {
        let pointer = self.first_element(arguments[1], arguments[2]);
        let mut operands = Operands::from_slice(operands![self.chain(&pointer)]);
        operands.extend(is_store.then(|| self.value(arguments[0]).into()));
        operands.extend_from_slice(operands![self.constant_operand(arguments[4]), self.value(arguments[3])]);
        operands.extend(self.memory_access(&pointer, is_store));
        let id = if is_store {
            self.code.effect(Op::CooperativeMatrixStoreKHR, Id::NONE, &operands)
        } else if pointer.qualifiers.contains(Qualifiers::VOLATILE) {
            let ty = self.ty(self.module.ty(arguments[0]));
            self.code.effect(Op::CooperativeMatrixLoadKHR, ty, &operands)
        } else {
            self.compute(Op::CooperativeMatrixLoadKHR, self.module.ty(arguments[0]), Marks::empty(), &operands)
        };
        let is_interleaved = self.constant_index(arguments[4]) > Some(CooperativeMatrixLayout::ColumnMajorKHR as u32);
        if is_interleaved { self.requiring(id, Capability::CooperativeMatrixLayoutsARM) } else { id }
    }

    /// The arguments are the matrix, the array, the first element, the layout, and perhaps a view and functions.
    fn tensor_transfer(&mut self, is_store: bool, arguments: &[ExprId]) -> Id {
        let pointer = self.first_element(arguments[1], arguments[2]);
        let mut operands =
            Operands::from_slice(operands![self.chain(&pointer), self.value(arguments[0]), self.value(arguments[3])]);
        operands.extend(self.memory_access(&pointer, is_store));
        let count = |kind| arguments[4..].iter().filter(|&&it| self.module.ty(it).is_special(kind)).count();
        let functions = count(Special::Function);
        let bits = [
            (count(Special::TensorView) > 0, Addressing::TENSOR_VIEW.bits()),
            (functions > 0, Addressing::DECODE_FUNC.bits()),
            (functions > 1, DECODE_VECTOR_FUNC),
        ];
        operands.push(Operand::raw(bits.iter().filter(|(is_given, _)| *is_given).map(|(_, bit)| bit).sum()));
        operands.extend(self.values(&arguments[4..]));
        let id = if is_store {
            self.code.effect(Op::CooperativeMatrixStoreTensorNV, Id::NONE, &operands)
        } else {
            let ty = self.ty(self.module.ty(arguments[0]));
            self.code.effect(Op::CooperativeMatrixLoadTensorNV, ty, &operands)
        };
        if functions > 0 {
            self.require(id, Capability::CooperativeMatrixBlockLoadsNV);
        }
        if functions > 1 {
            self.need(id, DECODE_VECTOR);
        }
        self.requiring(id, Capability::CooperativeMatrixTensorAddressingNV)
    }
}
