//! Tests that hand our output to the programs that will read it.

mod chromium;
mod pandoc;
