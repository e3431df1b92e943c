//! The operators, with their spellings.

macro_rules! spelled {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl $name {
            /// The spelling in the source.
            pub const fn text(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

spelled! {
    /// An operator with one operand.
    UnaryOp {
        Plus "+", Minus "-", Not "!", BitNot "~",
        PreIncrement "++", PreDecrement "--", PostIncrement "++", PostDecrement "--",
    }
}

spelled! {
    /// An operator between two operands.
    BinaryOp {
        Mul "*", Div "/", Rem "%", Add "+", Sub "-", Shl "<<", Shr ">>",
        Less "<", Greater ">", LessEqual "<=", GreaterEqual ">=", Equal "==", NotEqual "!=",
        BitAnd "&", BitXor "^", BitOr "|", And "&&", Xor "^^", Or "||",
    }
}

impl BinaryOp {
    /// How tightly the operator binds, from 1 up. All of them group from the left.
    pub const fn precedence(self) -> u8 {
        match self {
            Self::Mul | Self::Div | Self::Rem => 11,
            Self::Add | Self::Sub => 10,
            Self::Shl | Self::Shr => 9,
            Self::Less | Self::Greater | Self::LessEqual | Self::GreaterEqual => 8,
            Self::Equal | Self::NotEqual => 7,
            Self::BitAnd => 6,
            Self::BitXor => 5,
            Self::BitOr => 4,
            Self::And => 3,
            Self::Xor => 2,
            Self::Or => 1,
        }
    }
}
