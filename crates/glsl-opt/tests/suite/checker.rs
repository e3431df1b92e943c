//! What the checker accepts and refuses.
