//! The command, run as a user would.
