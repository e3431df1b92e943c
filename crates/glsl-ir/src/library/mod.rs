//! GLSL's library of built-in functions: which overloads each dialect has, and what a call of each is in the IR.
//!
//! The checker resolves calls with it, the validator checks intrinsics against it, and the GLSL writer asks it what it
//! may call. Nothing is declared ahead of time: an overload is worked out from the types of a call's arguments.

mod function;
mod functions;
mod names;
pub(crate) mod signature;
mod texture_names;
mod textures;
pub(crate) mod vocabulary;

pub use function::{Action, Function, Overload, Parameter};
pub use names::{all_function_names, function_names};
pub use signature::{Bound, Form, PayloadKind, Presence, Signature, Takes};
pub use textures::{TextureFunction, reference_lane};
