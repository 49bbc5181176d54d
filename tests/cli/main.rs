//! The real binary: files in, text out.

mod catalog;
mod commands;
mod explain;
mod integrations;
mod search;
mod support;
mod timeline;
