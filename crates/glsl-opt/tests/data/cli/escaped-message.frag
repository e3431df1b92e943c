// run: --check --error-format short
#error [2J
// ---- error
status 1
escaped-message.frag:2:1: error: #error \u{1b}[2J
