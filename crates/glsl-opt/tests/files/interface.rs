//! What OpenGL's queries say of a program object, and where its resources go.
//!
//! A file is written as for the [linker](crate::linker). Each `// look up:` line names something to find. With
//! `from-opengl` or `tgsi` the places are shown, in place of the resources.

use std::fmt::{Debug, Write};

use file_tests::{Case, Suite};
use glsl_opt::interface::{Interface, Kind};
use glsl_opt::{Backend, DrawState, Error};

use crate::linker::listings;

/// The fields that do not have their default, with OpenGL's types in hexadecimal.
fn fields<T: Debug + Default>(record: &T) -> String {
    let lines = |record: &T| {
        let text = format!("{record:#?}").replace("\n        ", "").replace(",\n    )", ")").replace(",\n    ]", "]");
        text.lines().map(|line| line.trim().trim_end_matches(',').replace(": ", "=")).collect::<Vec<_>>()
    };
    let shown = |line: String| match line.strip_prefix("ty=") {
        Some(ty) => format!(" ty={:#06X}", ty.parse::<u32>().unwrap()),
        None => format!(" {line}"),
    };
    let defaults = lines(&T::default());
    lines(record).into_iter().filter(|line| !defaults.contains(line)).map(shown).collect()
}

fn list_resources(interface: &Interface, names: &[&str], out: &mut String) {
    for &kind in Kind::ALL {
        for (index, resource) in interface.resources(kind).iter().enumerate() {
            writeln!(out, "{kind:?} {index}:{}", fields(resource)).unwrap();
        }
    }
    for name in names {
        let answers = Kind::ALL.iter().map(|&kind| (kind, interface.index(kind, name), interface.location(kind, name)));
        let found = answers.filter(|(_, index, location)| index.or(*location).is_some());
        let found = found.map(|(kind, index, location)| format!(" {kind:?} index={index:?} location={location:?}"));
        writeln!(out, "{name}:{}", found.collect::<String>()).unwrap();
    }
}

fn show(case: &Case) -> Result<String, Error> {
    let mut out = String::new();
    for listing in listings(case) {
        let compiler = listing.compiler();
        let program = compiler.link_object(listing.objects()?, &listing.options)?;
        assert_eq!(compiler.load_binary(&program.to_binary())?.interface(), program.interface());
        let is_translated = compiler.options().from_opengl.is_some();
        if !is_translated && compiler.options().backend != Backend::Tgsi {
            list_resources(program.interface(), &Vec::from_iter(case.settings("look up")), &mut out);
            continue;
        }
        let places = program.variant(&DrawState::default())?.places()?;
        if is_translated {
            assert_eq!(program.places()?, places);
        }
        places.iter().for_each(|place| writeln!(out, "place:{}", fields(place)).unwrap());
    }
    Ok(out)
}

pub fn register(suite: &mut Suite) {
    suite.outputs("interface", show);
}
