//! Spoils the type of one expression in a valid program.

use super::expressions::Expr;
use crate::number::{BOOL, INT};
use crate::types::Type;

/// Counts the places where a value of one type is needed, and spoils one of them when the program is made again.
#[derive(Default)]
pub(super) struct Sabotage {
    sites: u64,
    /// Which site to spoil, and in which way.
    target: Option<(u64, usize)>,
}

impl Sabotage {
    /// Aims at one of the sites that were counted.
    pub(super) fn aim(&self, seed: u64) -> Sabotage {
        let sites = self.sites.max(1);
        Sabotage { sites: 0, target: Some((seed % sites, (seed / sites) as usize)) }
    }

    /// The text of an initializer, an assigned or returned value, or a condition.
    pub(super) fn site(&mut self, value: Expr) -> String {
        self.sites += 1;
        match self.target {
            Some((site, way)) if site + 1 == self.sites => spoil(&value, way),
            _ => value.text,
        }
    }

    /// What to end the program with: an error of its own if it had no site to spoil.
    pub(super) fn last_resort(&self) -> &'static str {
        if self.target.is_some() && self.sites == 0 { "int spoiled = true;\n" } else { "" }
    }
}

fn spoil(value: &Expr, way: usize) -> String {
    let (ty, operand) = (&value.ty, format!("({})", value.text));
    let mut ways = vec![
        format!("{operand} + true"),
        format!("{operand}[0.5]"),
        format!("{operand}.missing"),
        format!("1 ? {operand} : {operand}"),
        format!("{ty}()"),
    ];
    if let Type::Vector(scalar, width) = *ty {
        ways.push(format!("{}({operand}.x)", Type::Vector(scalar, width % 4 + 1)));
        ways.push(format!("{ty}({operand}, {operand})"));
        ways.push(format!("{operand}.xyzwx"));
        ways.push(format!("{}({operand})", Type::Vector(if scalar == BOOL { INT } else { BOOL }, width)));
        ways.push(format!("{}{operand}", if scalar == BOOL { "-" } else { "!" }));
    }
    if ty.holds_floats() {
        ways.extend([format!("~{operand}"), format!("{operand} << 1"), format!("{operand} % {operand}")]);
    }
    ways.swap_remove(way % ways.len())
}
