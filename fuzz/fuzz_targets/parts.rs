#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| must_diagnose::fuzzing::parts(bytes));
