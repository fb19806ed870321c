//! Sixteen bytes at a time: SIMD in wasm, plain loops elsewhere. Comparisons give 0xFF for true.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod native {
    use core::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Lanes(v128);

    impl Lanes {
        #[inline]
        pub fn new(bytes: [u8; 16]) -> Self {
            // SAFETY: both types are 16 bytes, and every bit pattern is a v128.
            Self(unsafe { core::mem::transmute::<[u8; 16], v128>(bytes) })
        }
        #[inline]
        pub fn or(self, other: Self) -> Self {
            Self(v128_or(self.0, other.0))
        }
        #[inline]
        pub fn and(self, other: Self) -> Self {
            Self(v128_and(self.0, other.0))
        }
        #[inline]
        pub fn xor(self, other: Self) -> Self {
            Self(v128_xor(self.0, other.0))
        }
        #[inline]
        pub fn equals(self, other: Self) -> Self {
            Self(u8x16_eq(self.0, other.0))
        }
        #[inline]
        pub fn signed_below(self, other: Self) -> Self {
            Self(i8x16_lt(self.0, other.0))
        }
        #[inline]
        pub fn pick(self, indices: Self) -> Self {
            Self(u8x16_swizzle(self.0, indices.0))
        }
        #[inline]
        pub fn evens(self, next: Self) -> Self {
            Self(u8x16_shuffle::<0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30>(self.0, next.0))
        }
        #[inline]
        pub fn odds(self, next: Self) -> Self {
            Self(u8x16_shuffle::<1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31>(self.0, next.0))
        }
        #[inline]
        pub fn top_bits(self) -> u16 {
            u8x16_bitmask(self.0)
        }
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod native {
    use std::array::from_fn;

    #[derive(Clone, Copy)]
    pub struct Lanes([u8; 16]);

    impl Lanes {
        pub fn new(bytes: [u8; 16]) -> Self {
            Self(bytes)
        }
        fn with(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
            Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
        }
        pub fn or(self, other: Self) -> Self {
            self.with(other, |a, b| a | b)
        }
        pub fn and(self, other: Self) -> Self {
            self.with(other, |a, b| a & b)
        }
        pub fn xor(self, other: Self) -> Self {
            self.with(other, |a, b| a ^ b)
        }
        pub fn equals(self, other: Self) -> Self {
            self.with(other, |a, b| u8::from(a == b) * 0xff)
        }
        pub fn signed_below(self, other: Self) -> Self {
            self.with(other, |a, b| u8::from((a as i8) < (b as i8)) * 0xff)
        }
        /// Uses `self` as a table; an index past its end gives 0.
        pub fn pick(self, indices: Self) -> Self {
            Self(indices.0.map(|index| self.0.get(usize::from(index)).copied().unwrap_or(0)))
        }
        pub fn evens(self, next: Self) -> Self {
            Self(from_fn(|lane| [self.0, next.0].as_flattened()[2 * lane]))
        }
        pub fn odds(self, next: Self) -> Self {
            Self(from_fn(|lane| [self.0, next.0].as_flattened()[2 * lane + 1]))
        }
        pub fn top_bits(self) -> u16 {
            self.0.iter().rev().fold(0, |bits, byte| bits * 2 + u16::from(byte >> 7))
        }
    }
}

pub use native::Lanes;

impl Lanes {
    #[inline]
    pub fn all(byte: u8) -> Self {
        Self::new([byte; 16])
    }

    /// The sixteen bytes from `at`, or zeros if there are fewer.
    #[inline]
    pub fn load(bytes: &[u8], at: usize) -> Self {
        Self::new(bytes.get(at..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default())
    }

    #[inline]
    pub fn is_all(self, byte: u8) -> bool {
        self.equals(Self::all(byte)).top_bits() == u16::MAX
    }
}
