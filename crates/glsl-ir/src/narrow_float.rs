//! The encodings of `bfloat16_t` and of the floats of 8 and 4 bits.

use crate::Scalar;

/// A sign, a biased exponent and a fraction, with subnormal numbers.
#[derive(Clone, Copy)]
pub(crate) struct Encoding {
    exponent_bits: u32,
    fraction_bits: u32,
    /// The magnitude of the largest finite number. Those above it are the infinity, if there is one, and then NaNs.
    largest: u64,
    has_infinity: bool,
}

impl Encoding {
    pub fn of(scalar: Scalar) -> Self {
        let (exponent_bits, fraction_bits, largest, has_infinity) = match scalar {
            Scalar::BF16 => (8, 7, 0x7F7F, true),
            Scalar::E5M2 => (5, 2, 0x7B, true),
            Scalar::E4M3 => (4, 3, 0x7E, false),
            Scalar::E2M1 => (2, 1, 0x7, false),
            _ => unreachable!("`{}` is no narrow float", scalar.name()),
        };
        Self { exponent_bits, fraction_bits, largest, has_infinity }
    }

    fn sign_bit(self) -> u64 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// The exponent of the smallest normal number.
    fn least_exponent(self) -> i32 {
        2 - (1 << (self.exponent_bits - 1))
    }

    pub fn largest(self) -> f64 {
        self.decode(self.largest)
    }

    pub fn decode(self, bits: u64) -> f64 {
        let magnitude = bits & (self.sign_bit() - 1);
        let value = if magnitude <= self.largest {
            // The subnormal numbers have the step of the first normal ones.
            let binade = (magnitude >> self.fraction_bits).max(1) - 1;
            let steps = magnitude - (binade << self.fraction_bits);
            libm::ldexp(steps as f64, binade as i32 + self.least_exponent() - self.fraction_bits as i32)
        } else if self.has_infinity && magnitude == self.largest + 1 {
            f64::INFINITY
        } else {
            f64::NAN
        };
        if bits & self.sign_bit() == 0 { value } else { -value }
    }

    /// Rounds to the nearest, and a tie to even. What is too large becomes the infinity, or else NaN, or else the
    /// largest number.
    pub fn encode(self, value: f64) -> u64 {
        let all_ones = self.sign_bit() - 1;
        if value.is_nan() {
            return if self.has_infinity { self.largest + 1 + (1 << (self.fraction_bits - 1)) } else { all_ones };
        }
        let size = value.abs().min(2.0 * self.largest());
        let exponent = libm::ilogb(size).max(self.least_exponent());
        let steps = libm::roundeven(libm::ldexp(size, self.fraction_bits as i32 - exponent)) as u64;
        let magnitude = (((exponent - self.least_exponent()) as u64) << self.fraction_bits) + steps;
        magnitude.min(self.largest + 1).min(all_ones) | if value.is_sign_negative() { self.sign_bit() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_reads_back_and_ties_go_to_even() {
        for scalar in [Scalar::BF16, Scalar::E5M2, Scalar::E4M3, Scalar::E2M1] {
            let encoding = Encoding::of(scalar);
            for bits in 0..encoding.largest {
                let (low, high) = (encoding.decode(bits), encoding.decode(bits + 1));
                assert_eq!([low, -low].map(|it| encoding.encode(it)), [bits, bits | encoding.sign_bit()]);
                assert_eq!(encoding.encode(low.midpoint(high)), (bits + 1) & !1);
            }
        }
    }

    #[test]
    fn the_ends_are_those_of_the_specifications() {
        let ends = |scalar| {
            let encoding = Encoding::of(scalar);
            format!("{:?}", [encoding.decode(1), encoding.largest(), encoding.decode(encoding.encode(1e300))])
        };
        assert_eq!(ends(Scalar::E2M1), "[0.5, 6.0, 6.0]");
        assert_eq!(ends(Scalar::E4M3), "[0.001953125, 448.0, NaN]");
        assert_eq!(ends(Scalar::E5M2), "[1.52587890625e-5, 57344.0, inf]");
        assert_eq!(Encoding::of(Scalar::BF16).decode(0x4049), f64::from(f32::from_bits(0x4049_0000)));
    }
}
