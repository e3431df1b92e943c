//! A `FileIncluder` with a cache reads a file once, and never gives an outdated one.

use std::fs::{self, File};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use glsl_opt::{Compiler, FileIncluder, Source};

use crate::common::Folder;

fn is_remembered(files: &FileIncluder, path: &Path) -> bool {
    let read = || files.read(path, u64::MAX).unwrap();
    Arc::ptr_eq(&read(), &read())
}

/// A file that has just been written is not trusted at first.
fn wait_until_remembered(files: &FileIncluder, path: &Path) {
    let is_ready = |_| {
        thread::sleep(Duration::from_millis(20));
        is_remembered(files, path)
    };
    assert!((0..1000).any(is_ready), "{} is read every time", path.display());
}

fn included(compiler: &Compiler) -> Option<String> {
    let output = compiler.preprocess(&Source::new("a.frag", "#version 450\n#include <a.h>\n")).ok()?;
    output.text.split_whitespace().find(|word| word.starts_with("text")).map(Into::into)
}

#[test]
fn every_change_to_a_file_is_seen() {
    let folder = Folder::with(&[("far/a.h", "text1"), ("far/b.h", "text3"), ("near/other.h", "")]);
    let at = |name: &str| folder.0.path().join(name);
    let files = FileIncluder::new([at("near"), at("far")]).with_cache(1 << 20);
    let (compiler, path) = (Compiler::default().with_includer(files.clone()), at("far/a.h"));
    let modified = path.metadata().unwrap().modified().unwrap();
    let set_time_back = || File::open(&path).unwrap().set_modified(modified).unwrap();
    let changes: [(&dyn Fn(), _); 4] = [
        (&|| fs::write(&path, "text2").map(|()| set_time_back()).unwrap(), Some("text2")),
        (&|| fs::rename(at("far/b.h"), &path).map(|()| set_time_back()).unwrap(), Some("text3")),
        (&|| fs::write(at("near/a.h"), "text4").unwrap(), Some("text4")),
        (&|| ["near/a.h", "far/a.h"].into_iter().for_each(|name| fs::remove_file(at(name)).unwrap()), None),
    ];
    for (change, text) in changes {
        wait_until_remembered(&files, &path);
        assert!(included(&compiler).is_some());
        change();
        assert_eq!(included(&compiler).as_deref(), text);
    }
    for text in (10..99).map(|number| format!("text{number}")) {
        fs::write(&path, &text).unwrap();
        assert_eq!(included(&compiler), Some(text));
    }
}

#[test]
fn the_cache_is_shared_and_keeps_to_its_size() {
    let folder = Folder::with(&[("large", &"x".repeat(5000)), ("a", &"a".repeat(3000)), ("b", &"b".repeat(3000))]);
    let [large, a, b] = ["large", "a", "b"].map(|name| folder.0.path().join(name));
    let files = FileIncluder::default().with_cache(4000);
    wait_until_remembered(&files, &b);
    assert!(!is_remembered(&FileIncluder::default(), &b));

    let first = files.read(&a, u64::MAX).unwrap();
    let is_still_there = |files: &FileIncluder| Arc::ptr_eq(&first, &files.read(&a, u64::MAX).unwrap());
    assert!(thread::scope(|scope| scope.spawn(|| is_still_there(&files.with_folders(["other"]))).join().unwrap()));
    assert!(!is_remembered(&files, &large) && is_still_there(&files));
    assert!(is_remembered(&files, &b) && !is_still_there(&files));
}
