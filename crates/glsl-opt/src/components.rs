//! Rust's values as those of a shader.

use glsl_ir::{Component, Module, Scalar, Type};

use crate::Error;

/// What [`Shader::set_value`](crate::Shader::set_value) takes: a `bool`, an integer of 8 to 64 bits, an `f32` or `f64`,
/// or an array, slice or `Vec` of any of these, to any depth. It cannot be implemented outside this crate.
pub trait Components: sealed::Flatten {}

impl<T: sealed::Flatten + ?Sized> Components for T {}

mod sealed {
    pub trait Flatten {
        fn append_to(&self, all: &mut Vec<glsl_ir::Component>);
    }
}

macro_rules! scalars {
    ($($primitive:ty => $scalar:ident $(by $to_bits:ident)?,)*) => {$(
        impl sealed::Flatten for $primitive {
            fn append_to(&self, all: &mut Vec<Component>) {
                all.push(Component::from_bits(Scalar::$scalar, (*self)$(.$to_bits())? as u64));
            }
        }
    )*};
}

scalars! {
    bool => Bool, i8 => I8, i16 => I16, i32 => I32, i64 => I64, u8 => U8, u16 => U16, u32 => U32, u64 => U64,
    f32 => F32 by to_bits, f64 => F64 by to_bits,
}

macro_rules! sequences {
    ($($sequence:ty $(where $length:ident)?,)*) => {$(
        impl<T: sealed::Flatten $(, const $length: usize)?> sealed::Flatten for $sequence {
            fn append_to(&self, all: &mut Vec<Component>) {
                self.iter().for_each(|part| part.append_to(all));
            }
        }
    )*};
}

sequences! { [T], Vec<T>, [T; N] where N, }

impl<T: sealed::Flatten + ?Sized> sealed::Flatten for &T {
    fn append_to(&self, all: &mut Vec<Component>) {
        T::append_to(self, all);
    }
}

/// The bits that `value` gives to what is called `name` and has the type `ty`.
pub(crate) fn bits(value: &impl Components, module: &Module, name: &str, ty: Type) -> Result<Vec<u64>, Error> {
    let mut given = Vec::new();
    value.append_to(&mut given);
    let misfit = |why: String| Error::request(format!("`{name}` is `{}`, which {why}", module.type_name(ty)));
    if module.types.has_opaque(ty) {
        return Err(misfit("cannot be given a value".into()));
    } else if given.len() != module.types.components(ty) as usize {
        return Err(misfit(format!("does not have {} components", given.len())));
    }
    let convert = |(component, scalar): (Component, Scalar)| {
        let (converted, from) = (component.convert(scalar), component.scalar);
        if from.is_float() != scalar.is_float() || from.is_integer() != scalar.is_integer() {
            Err(misfit(format!("takes no `{}` for a `{}`", from.name(), scalar.name())))
        } else if from.is_integer() && converted.int() != component.int() {
            Err(misfit(format!("cannot hold {} in a `{}`", component.int(), scalar.name())))
        } else {
            Ok(converted.bits)
        }
    };
    given.into_iter().zip(glsl_ir::text::scalars(ty, &module.types)).map(convert).collect()
}
