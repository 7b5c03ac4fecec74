#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| crownhop_fuzz::game_link(input));
