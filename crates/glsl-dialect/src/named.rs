//! Enums whose variants have a spelling.

/// Declares an enum with `ALL`, `name` and `from_name`, and in the module after `in` its public twin.
///
/// The twin is `#[non_exhaustive]`, so that a table can gain a row, while the writers' matches on the enum itself must
/// still have an arm for each. Users name the variants, so none may be renamed or removed, and a new one goes last.
#[macro_export]
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident in $twin:ident { $($(#[$variant_doc:meta])* $variant:ident $text:literal,)* }) => {
        $crate::named_enum! { $(#[$doc])* $name { $($(#[$variant_doc])* $variant $text,)* } }

        impl $name {


            /// The same variant of the twin that users see.
            pub const fn public(self) -> $twin::$name {
                $twin::$name::ALL[self as usize]
            }
        }

        pub(crate) mod $twin {
            $crate::named_enum! { $(#[$doc])* #[non_exhaustive] $name { $($(#[$variant_doc])* $variant $text,)* } }

            impl $name {
                #[doc(hidden)]
                pub const fn internal(self) -> super::$name {
                    super::$name::ALL[self as usize]
                }
            }
        }
    };
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`.")] $(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The spelling of every variant, in order.
            #[doc(hidden)]
            pub const NAMES: &[&str] = &[$($text),*];

            /// Its spelling.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            /// The variant that is spelled `name`.
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($text => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}
