//! Four floats at a time: SIMD in wasm, plain loops elsewhere. At `opt-level = 2` the compiler does not find the SIMD.

pub type Quad = [f32; 4];

/// `sums + factor * weights`
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline]
pub fn add_scaled(sums: Quad, factor: f32, weights: Quad) -> Quad {
    use core::arch::wasm32::{f32x4_add, f32x4_mul, f32x4_splat, v128};
    use core::mem::transmute;
    // SAFETY: both types are 16 bytes, and every bit pattern is valid in either.
    unsafe {
        let products = f32x4_mul(f32x4_splat(factor), transmute::<Quad, v128>(weights));
        transmute::<v128, Quad>(f32x4_add(transmute::<Quad, v128>(sums), products))
    }
}

/// `sums + factor * weights`
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline]
pub fn add_scaled(sums: Quad, factor: f32, weights: Quad) -> Quad {
    std::array::from_fn(|lane| sums[lane] + factor * weights[lane])
}
