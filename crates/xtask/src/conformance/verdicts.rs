//! Which of many tests to take, and how their verdicts compare with a list of known failures.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Arguments, files_below};
use crate::shader_test::lines;

/// Of piglit's generated execution tests, which come in families of thousands, one in so many is run.
const GENERATED_SHARE: u32 = 16;
/// Of the rest, `--sample` takes one in so many.
const SAMPLE_SHARE: u32 = 17;

pub enum Verdict {
    Pass,
    /// It is about something that we do not offer, or llvmpipe fails it unchanged. The text says which.
    Skip(String),
    Fail(String),
}

/// FNV-1a: the same tests on every machine, and whatever else the package holds.
pub fn hash(name: &str) -> u32 {
    name.bytes().fold(0x811C_9DC5u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)) >> 8
}

/// The files below `root` that the arguments choose, by their paths from there.
pub fn chosen(root: &Path, Arguments { sample, all, only, .. }: &Arguments) -> Result<Vec<String>> {
    let is_wanted = |name: &&str| {
        let is_thinned = name.ends_with(".shader_test") && name.starts_with("generated_tests/") && !all;
        (only.is_empty() || only.iter().any(|text| name.contains(text)))
            && (!is_thinned || hash(name).is_multiple_of(GENERATED_SHARE))
            && (!sample || hash(name).is_multiple_of(SAMPLE_SHARE))
    };
    let files = files_below(root)?;
    let names = files.iter().filter_map(|file| file.strip_prefix(root).ok()?.to_str());
    Ok(names.filter(is_wanted).map(String::from).collect())
}

/// Prints what was skipped, and what differs from the `list`. That is read now, so that a change to it needs no build.
pub fn summarize(names: &[String], verdicts: Vec<Verdict>, list: &Path) -> Result<String> {
    let known = std::fs::read_to_string(list).with_context(|| format!("cannot read {}", list.display()))?;
    let known: BTreeSet<&str> = lines(&known).collect();
    let (mut unlisted, mut mended) = (BTreeMap::<String, Vec<&str>>::new(), Vec::new());
    let mut skips = BTreeMap::<String, u32>::new();
    let [mut passed, mut skipped, mut expected, mut surprises] = [0; 4];
    for (name, verdict) in names.iter().map(String::as_str).zip(verdicts) {
        *match (verdict, known.contains(name)) {
            (Verdict::Pass, false) => &mut passed,
            (Verdict::Skip(why), _) => {
                *skips.entry(why).or_default() += 1;
                &mut skipped
            }
            (Verdict::Fail(_), true) => &mut expected,
            (Verdict::Fail(why), false) => {
                unlisted.entry(why.split_whitespace().take(30).collect::<Vec<_>>().join(" ")).or_default().push(name);
                &mut surprises
            }
            (Verdict::Pass, true) => {
                mended.push(name);
                &mut surprises
            }
        } += 1;
    }
    skips.iter().for_each(|(why, count)| println!("{count:5} skipped for {why}"));
    if !unlisted.is_empty() {
        println!("These fail. Fix them, or add them to {}, each under its reason:\n", list.display());
        unlisted.iter().for_each(|(why, names)| println!("# {why}\n{}\n", names.join("\n")));
    }
    if !mended.is_empty() {
        println!("These pass. Take them out of {}:\n\n{}\n", list.display(), mended.join("\n"));
    }
    let summary = format!("{passed} pass, {expected} fail as listed, {skipped} skipped");
    ensure!(surprises == 0, "{surprises} unexpected results; {summary}");
    ensure!(passed > 0, "no test passed; {summary}");
    Ok(summary)
}
