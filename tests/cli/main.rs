//! The real binary: files in, text out.

mod catalog;
mod support;
