//! The table of the opcodes that the writer uses.

bitflags::bitflags! {
    /// What the passes over a program may do with an instruction.
    ///
    /// The result of one that is neither `LANEWISE` nor `SCALAR` must stay in the lanes where it is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Traits: u8 {
        /// Each lane of the result comes from the same lane of the sources.
        const LANEWISE = 1 << 0;
        /// It has one result, which every written lane gets. Besides TGSI's scalar opcodes these are the ones for
        /// which virglrenderer ignores where the write mask's lanes are.
        const SCALAR = 1 << 1;
        /// Any lane of the result may be left out.
        const NARROWS = 1 << 2;
        /// It takes `_SAT`.
        const SATURATES = 1 << 3;
        /// Each source is one double, in `.xyxy` or `.zwzw`.
        const READS_DOUBLES = 1 << 4;
        /// virglrenderer translates it wrongly unless it writes a temporary.
        const TO_TEMPORARY = 1 << 5;
        /// It must run even if nothing reads its result.
        const EFFECT = 1 << 6;
        /// Control may leave or arrive here, or outputs are read: no store moves across it.
        const BOUNDARY = 1 << 7;
    }
}

macro_rules! opcodes {
    ($([$($trait:ident)*] { $($name:ident $text:literal,)* })*) => {
        /// A TGSI opcode.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Opcode {
            $($($name,)*)*
        }

        impl Opcode {
            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$name => $text,)*)*
                }
            }

            /// Whether it has any of `traits`.
            #[inline]
            pub fn has(self, traits: Traits) -> bool {
                let own = match self {
                    $($(Self::$name)|* => Traits::empty()$(.union(Traits::$trait))*,)*
                };
                own.intersects(traits)
            }
        }
    };
}

opcodes! {
    [LANEWISE NARROWS SATURATES] {
        Mov "MOV", Add "ADD", Mul "MUL", Div "DIV", Mad "MAD", Lrp "LRP", Min "MIN", Max "MAX", Cmp "CMP",
        Flr "FLR", Ceil "CEIL", Trunc "TRUNC", Round "ROUND", Frc "FRC", Ssg "SSG",
        Slt "SLT", Sge "SGE", Seq "SEQ", Sne "SNE", I2f "I2F", U2f "U2F",
        Ddx "DDX", Ddy "DDY", DdxFine "DDX_FINE", DdyFine "DDY_FINE",
    }
    [SCALAR NARROWS SATURATES] {
        Dp2 "DP2", Dp3 "DP3", Dp4 "DP4",
        Rsq "RSQ", Sqrt "SQRT", Ex2 "EX2", Lg2 "LG2", Pow "POW", Sin "SIN", Cos "COS",
    }
    [LANEWISE NARROWS] {
        Uadd "UADD", Umul "UMUL", Umad "UMAD", Iabs "IABS", Issg "ISSG",
        Idiv "IDIV", Udiv "UDIV", Mod "MOD", Umod "UMOD", ImulHi "IMUL_HI", UmulHi "UMUL_HI",
        Imin "IMIN", Imax "IMAX", Umin "UMIN", Umax "UMAX",
        And "AND", Or "OR", Xor "XOR", Shl "SHL", Ishr "ISHR", Ushr "USHR", F2i "F2I", F2u "F2U",
        Fslt "FSLT", Fsge "FSGE", Fseq "FSEQ", Fsne "FSNE", Islt "ISLT", Isge "ISGE",
        Uslt "USLT", Usge "USGE", Useq "USEQ", Usne "USNE", Ucmp "UCMP",
    }
    [SCALAR NARROWS] {
        Not "NOT", Ineg "INEG", Bfi "BFI", Ibfe "IBFE", Ubfe "UBFE",
        Brev "BREV", Popc "POPC", Lsb "LSB", Imsb "IMSB", Umsb "UMSB",
    }
    [READS_DOUBLES] {
        Dadd "DADD", Dmul "DMUL", Ddiv "DDIV", Dmad "DMAD", Dneg "DNEG", Dabs "DABS", Dssg "DSSG",
        Dmin "DMIN", Dmax "DMAX", Drsq "DRSQ",
        Dflr "DFLR", Dceil "DCEIL", Dtrunc "DTRUNC", Dround "DROUND", Dfrac "DFRAC",
        Dslt "DSLT", Dsge "DSGE", Dseq "DSEQ", Dsne "DSNE", D2f "D2F", D2i "D2I", D2u "D2U",
    }
    [] {
        F2d "F2D", I2d "I2D", U2d "U2D",
        InterpCentroid "INTERP_CENTROID", InterpSample "INTERP_SAMPLE", InterpOffset "INTERP_OFFSET",
    }
    [NARROWS] {
        Tex "TEX", Tex2 "TEX2", Txp "TXP", Txb "TXB", Txb2 "TXB2", Txl "TXL", Txl2 "TXL2", Txd "TXD", Txf "TXF",
        Tg4 "TG4", Lodq "LODQ",
    }
    [NARROWS TO_TEMPORARY] { Load "LOAD", }
    // `Fetch` reads a built-in input that no other instruction can.
    [TO_TEMPORARY] { Fetch "MOV", Txq "TXQ", Txqs "TXQS", Resq "RESQ", }
    [TO_TEMPORARY EFFECT] {
        AtomUadd "ATOMUADD", AtomXchg "ATOMXCHG", AtomCas "ATOMCAS", AtomAnd "ATOMAND", AtomOr "ATOMOR",
        AtomXor "ATOMXOR", AtomUmin "ATOMUMIN", AtomUmax "ATOMUMAX", AtomImin "ATOMIMIN", AtomImax "ATOMIMAX",
    }
    [EFFECT] { Uarl "UARL", Store "STORE", Membar "MEMBAR", Kill "KILL", KillIf "KILL_IF", }
    [EFFECT BOUNDARY] {
        Uif "UIF", Else "ELSE", Endif "ENDIF", Bgnloop "BGNLOOP", Endloop "ENDLOOP", Brk "BRK",
        Emit "EMIT", Endprim "ENDPRIM", Barrier "BARRIER", End "END",
    }
}
