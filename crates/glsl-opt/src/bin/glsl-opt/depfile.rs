//! Rules for make and Ninja.

/// A path as make reads it.
fn escaped(path: &str) -> Result<String, String> {
    if path.contains(['\n', '\r']) {
        return Err(format!("a make rule cannot name `{path}`, which has a line break"));
    }
    let mut text = String::new();
    for character in path.chars() {
        match character {
            ' ' | '\t' | '#' => {
                let backslashes = text.len() - text.trim_end_matches('\\').len();
                text.extend(std::iter::repeat_n('\\', backslashes + 1));
            }
            '$' => text.push('$'),
            _ => {}
        }
        text.push(character);
    }
    Ok(text)
}

/// `target: prerequisites`. A target that the user spelled out is taken as it is, as a C compiler's `-MT` does.
pub fn rule(spelled_target: Option<&str>, output: &str, prerequisites: &[String]) -> Result<String, String> {
    let target = spelled_target.map_or_else(|| escaped(output), |target| Ok(target.into()))?;
    let prerequisites: Result<Vec<_>, _> = prerequisites.iter().map(|path| escaped(path)).collect();
    Ok(format!("{target}: {}\n", prerequisites?.join(" ")))
}
