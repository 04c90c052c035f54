//! What leaves the app: pictures, tables and code.

pub mod code;
pub mod csv;
pub mod picture;
