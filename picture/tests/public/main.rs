//! `read_picture`, through the public API.

mod any_pixels;
mod lattice;
mod scene;
mod symbols;
