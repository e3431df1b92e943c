//! Descriptor heaps. There is one of resources and one of samplers, and each array that lies over one is a view of it.

use glsl_ir::{ExprId, ImageClass, Layout, Qualifiers, Type, VarId};
use spirv::{BuiltIn, Capability, Decoration, Op, StorageClass};

use super::Writer;
use super::code::{Id, Marks, Section};
use super::globals::Target;
use super::operand::Operands;

impl Writer<'_> {
    pub(super) fn untyped_pointer(&mut self, class: StorageClass) -> Id {
        self.code.global(Op::TypeUntypedPointerKHR, Id::NONE, operands![class])
    }

    /// The address of an element of `array`, with its class and the type of what is there: the handle, or the block.
    pub(super) fn heap_element(&mut self, array: VarId, index: ExprId) -> (Id, (StorageClass, Id)) {
        let variable = &self.module[array];
        let (element, (class, form)) = (self.module.types.without_arrays(variable.ty), self.class_and_form(variable));
        if element.as_image().is_some_and(|image| image.class == ImageClass::Combined) {
            self.refuse(format_args!("`{element}` in a descriptor heap, which holds textures and samplers apart"));
        }
        let pointee = self.type_in(element, form);
        let descriptor =
            if element.is_opaque() { pointee } else { self.code.global(Op::TypeBufferEXT, Id::NONE, operands![class]) };
        let (view, heap) = (self.heap_view(array, descriptor), self.heap(element.is_sampler()));
        let mut path = Operands::from_slice(operands![view, heap]);
        path.extend((self.code[view].op == Op::TypeStruct).then(|| self.index(0).into()));
        path.push(self.dynamic_index(index).into());
        let untyped = self.untyped_pointer(StorageClass::UniformConstant);
        let mut address = self.code.shared_value(Op::UntypedAccessChainKHR, untyped, Marks::empty(), &path, false);
        if !element.is_opaque() {
            let ty = self.pointer_type(class, pointee);
            address = self.code.shared_value(Op::BufferPointerEXT, ty, Marks::empty(), operands![address], false);
        }
        (address, (class, pointee))
    }

    fn heap(&mut self, of_samplers: bool) -> Id {
        if self.interface.heaps[usize::from(of_samplers)] == Id::NONE {
            if !self.is_at_least(4) {
                self.refuse(format_args!("descriptor heaps, which need SPIR-V 1.4 (Vulkan 1.2)"));
            }
            let (class, ty) = (StorageClass::UniformConstant, self.untyped_pointer(StorageClass::UniformConstant));
            let heap = self.code.define(Section::Globals, Op::UntypedVariableKHR, ty, operands![class]);
            let (name, built_in) = if of_samplers {
                ("sampler_heap", BuiltIn::SamplerHeapEXT)
            } else {
                ("resource_heap", BuiltIn::ResourceHeapEXT)
            };
            self.name_as(Target::Whole(heap), name);
            self.decorate(Target::Whole(heap), operands![Decoration::BuiltIn, built_in]);
            self.require(heap, Capability::UntypedPointersKHR);
            self.require(heap, Capability::DescriptorHeapEXT);
            self.interface.variables.push(heap);
            self.interface.heaps[usize::from(of_samplers)] = heap;
        }
        self.interface.heaps[usize::from(of_samplers)]
    }

    /// An array of descriptors. Only a member can have memory qualifiers, so for images that have some it is in a block.
    fn heap_view(&mut self, array: VarId, descriptor: Id) -> Id {
        if let Some(&known) = self.interface.heap_views.get(&array) {
            return known;
        }
        let decorations = &self.module[array].decorations;
        let stride = match decorations.get(Layout::DescriptorStride) {
            Some(bytes) => self.uint(bytes),
            None => {
                let uint = self.ty(Type::UINT);
                self.code.global(Op::ConstantSizeOfEXT, uint, operands![descriptor])
            }
        };
        let mut view = self.code.define(Section::Globals, Op::TypeRuntimeArray, Id::NONE, operands![descriptor]);
        let decoration = self.code.state(
            Section::Decorations,
            Op::DecorateId,
            operands![view, Decoration::ArrayStrideIdEXT, stride],
        );
        self.require(decoration, Capability::DescriptorHeapEXT);
        if self.code[descriptor].op == Op::TypeImage && decorations.has(Qualifiers::MEMORY) {
            view = self.code.define(Section::Globals, Op::TypeStruct, Id::NONE, operands![view]);
            self.decorate(Target::Whole(view), operands![Decoration::Block]);
            self.decorate(Target::Member(view, 0), operands![Decoration::Offset, 0]);
            self.decorate_memory(Target::Member(view, 0), decorations.qualifiers);
        }
        self.interface.heap_views.insert(array, view);
        view
    }
}
