//! The real binary: files in, text out.

mod catalog;
mod commands;
mod integrations;
mod support;
