//! The real binary: files in, text out.

mod bundles;
mod catalog;
mod commands;
mod damage;
mod explain;
mod inputs;
mod integrations;
mod search;
mod support;
mod timeline;
