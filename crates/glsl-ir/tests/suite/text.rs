use glsl_ir::text::{parse, print};

const STORED: &str = include_str!("../data/text/version-1.ir");

#[test]
fn stored_text_prints_as_it_was_read() {
    assert_eq!(print(&parse(STORED).unwrap()), STORED);
}
