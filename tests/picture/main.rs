//! `read_picture`, through the public API.

mod symbols;
