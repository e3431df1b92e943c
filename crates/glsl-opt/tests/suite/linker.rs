//! What links, and what linking does.
