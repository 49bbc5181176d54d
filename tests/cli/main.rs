//! The real binary: files in, text out.

mod batch;
mod bundles;
mod catalog;
mod clocks;
mod commands;
mod completeness;
mod damage;
mod diff;
mod explain;
mod first_release;
mod gather;
mod incidents;
mod inputs;
mod installs;
mod integrations;
mod jobs;
mod layers;
mod ranking;
mod readiness;
mod remedies;
mod render;
mod risks;
mod search;
mod show;
mod support;
mod timeline;
