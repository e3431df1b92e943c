//! Draws the project's own OpenGL programs with the [driver](crate::driver), and compares each pixel with llvmpipe's.
//!
//! A line that starts with `?` is a case: the file is drawn once with each such line, and once with none. No two of those
//! may give the same, which shows that each comparison can fail.

use anyhow::{Context as _, Result, bail, ensure};
use glsl_opt::Options;

use super::{files_below, own};
use crate::driver::{Context, EXTENSIONS, Setup, Surface};
use crate::lavapipe::Lavapipe;
use crate::llvmpipe::Llvmpipe;
use crate::shader_test::picture::Picture;
use crate::shader_test::{Drawn, Script};

/// The two may round to 8 bits differently.
const TOLERANCE: f32 = 1.5 / 255.0;

const SETUPS: [Setup; 3] = [
    Setup { surface: Surface::Texture, is_stored: false },
    Setup { surface: Surface::Window, is_stored: true },
    Setup { surface: Surface::WindowByViewport, is_stored: false },
];

pub fn run(only: &[String]) -> Result<String> {
    // In this order, since the newer Mesa needs the newer versions of the libraries that both load.
    let (lavapipe, llvmpipe) = (Lavapipe::with_extensions(EXTENSIONS)?, Llvmpipe::new()?);
    let mut files = files_below(&own("conformance/from-opengl"))?;
    files.retain(|file| only.is_empty() || only.iter().any(|text| file.to_string_lossy().contains(text)));
    let (mut count, mut failed) = (0, 0);
    for file in &files {
        let text = std::fs::read_to_string(file)?;
        let mut earlier = Vec::new();
        for case in text.lines().filter(|line| line.starts_with('?')).map(Some).chain([None]) {
            count += 1;
            if let Err(error) = check(&lavapipe, &llvmpipe, &with_case(&text, case), &mut earlier) {
                println!("{}, with `{}`: {error:#}", file.display(), case.unwrap_or("no case"));
                failed += 1;
            }
        }
        let is_upright = |picture: &Picture| compare_pixels(picture, &picture.upside_down()).is_err();
        let shows_flips = earlier.iter().flat_map(|drawn| &drawn.pictures).any(is_upright);
        ensure!(shows_flips, "{} draws nothing that would show if it were upside down", file.display());
    }
    ensure!(failed == 0, "{failed} of {count} cases failed");
    Ok(format!("{count} cases of {} programs draw what llvmpipe does, in a texture and in a window", files.len()))
}

/// A case may hold several lines, with `&` between them.
fn with_case(text: &str, case: Option<&str>) -> String {
    let line = |line: &str| match line.strip_prefix('?') {
        Some(rest) if Some(line) == case => rest.replace(" & ", "\n"),
        Some(_) => String::new(),
        None => line.to_owned(),
    };
    text.lines().map(|each| line(each) + "\n").collect()
}

fn check(lavapipe: &Lavapipe, llvmpipe: &Llvmpipe, text: &str, earlier: &mut Vec<Drawn>) -> Result<()> {
    let script = Script::parse(text).context("it has no GLSL")?;
    let expected = llvmpipe.run(&script).context("on llvmpipe")?;
    ensure!(earlier.iter().all(|other| compare(other, &expected).is_err()), "another case draws the same");
    earlier.push(expected.clone());
    for setup in SETUPS {
        let drawn = Context::run(lavapipe, &script, Options::default(), setup).and_then(|mut it| it.drawn());
        drawn.and_then(|drawn| compare(&drawn, &expected)).with_context(|| format!("{setup:?}"))?;
    }
    Ok(())
}

fn compare(found: &Drawn, expected: &Drawn) -> Result<()> {
    let counts = |drawn: &Drawn| [drawn.pictures.len(), drawn.captured.len()];
    ensure!(counts(found) == counts(expected), "the counts of attachments or buffers differ");
    for (attachment, (found, expected)) in found.pictures.iter().zip(&expected.pictures).enumerate() {
        compare_pixels(found, expected).with_context(|| format!("in attachment {attachment}"))?;
    }
    for (buffer, (found, expected)) in found.captured.iter().zip(&expected.captured).enumerate() {
        let floats = |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect::<Vec<_>>();
        ensure!(found == expected, "buffer {buffer} holds {:?} and not {:?}", floats(found), floats(expected));
    }
    Ok(())
}

fn compare_pixels(found: &Picture, expected: &Picture) -> Result<()> {
    let width = found.width;
    for (at, (found, expected)) in found.pixels().zip(expected.pixels()).enumerate() {
        if !found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() <= TOLERANCE) {
            bail!("the pixel at {}, {} is {found:.3?} and not {expected:.3?}", at % width, at / width);
        }
    }
    Ok(())
}
