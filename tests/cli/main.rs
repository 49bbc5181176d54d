//! The real binary: files in, text out.

mod batch;
mod bundles;
mod catalog;
mod commands;
mod damage;
mod diff;
mod explain;
mod first_release;
mod inputs;
mod integrations;
mod layers;
mod ranking;
mod risks;
mod search;
mod support;
mod timeline;
