//! The command among links, devices and odd names. Each test is a shell script, which stops at the first failure.

use std::process::Command;

use crate::common::Folder;

const PRELUDE: &str = r#"set -ex
refused() { words=$1; shift; "$GLSL_OPT" "$@" 2>said && exit 1; [ $? = 2 ] && grep -e "$words" said && rm said; }
"#;

fn check(script: &str) {
    let shader = |text: &str| format!("#version 450\n{text}\nvoid main() {{}}\n");
    let folder = Folder::with(&[
        ("a.frag", &shader("")),
        ("b.frag", &shader("#include \"lib/once.h\"")),
        ("lib/once.h", "#pragma once\nfloat defined_once;\n"),
    ]);
    let mut command = Command::new("sh");
    command.current_dir(&folder.0).env("GLSL_OPT", env!("CARGO_BIN_EXE_glsl-opt")).env("LC_ALL", "C");
    let output = command.args(["-c", &format!("{PRELUDE}{script}")]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn an_output_is_replaced_behind_its_links_and_keeps_its_mode() {
    check(
        r#""$GLSL_OPT" a.frag -o right.spv
        echo old >lib/real; chmod 640 lib/real; ln -s real lib/near; ln -s lib/near far.spv
        (trap '' XFSZ; ulimit -f 0; "$GLSL_OPT" a.frag -o far.spv 2>&1) | grep 'cannot write'
        [ "$(cat lib/real)" = old ]
        [ "$(ls -A lib | xargs)" = "near once.h real" ]
        "$GLSL_OPT" a.frag -o far.spv
        cmp right.spv lib/real; [ -L far.spv ]; [ -L lib/near ]
        ls -l lib/real | grep -e '^-rw-r-----'
        ln -s lib/new dangling.spv; "$GLSL_OPT" a.frag -o dangling.spv; cmp right.spv lib/new
        ln -s cycle.spv cycle.spv; refused 'symbolic links' a.frag -o cycle.spv
        refused 'cannot write' a.frag -o lib
        refused 'cannot write' a.frag -o folder/"#,
    );
}

#[test]
fn devices_and_pipes_are_written_directly() {
    check(
        r#""$GLSL_OPT" a.frag -o right.spv
        "$GLSL_OPT" a.frag -o /dev/stdout | cmp - right.spv
        : >redirected; ln redirected same; "$GLSL_OPT" a.frag -o /dev/stdout >redirected; cmp same right.spv
        mkfifo pipe; ln -s pipe link; cat pipe >piped & "$GLSL_OPT" a.frag -o link; wait
        cmp piped right.spv; [ -p pipe ]"#,
    );
}

#[test]
fn many_outputs_are_checked_as_few_are() {
    check(
        r#"for n in 1 2 3 4 5 6 7 8; do cp a.frag $n.frag; done; "$GLSL_OPT" a.frag -o right.spv
        "$GLSL_OPT" --out-dir new ?.frag 1.frag; [ $(ls -A new | wc -l) = 10 ]; cmp new/8.frag.spv right.spv
        chmod 640 new/1.frag.spv; ln -sf ../a.frag new/2.frag.spv; ln -sf 3.frag.spv new/4.frag.spv
        echo 'layout(location = 0) out float x;' >>4.frag
        "$GLSL_OPT" --preserve-interface --out-dir new ?.frag 2>said && exit 1
        grep '2.frag.spv. would overwrite the source' said; grep 'both be written to .new/4.frag.spv' said
        ls -l new/1.frag.spv | grep -e '^-rw-r-----'"#,
    );
}

#[test]
fn a_path_is_bytes() {
    check(
        r#"one=$(printf 'd\350'); two=$(printf 'd\351'); mkdir $one $two
        printf '#version 450\n#include "%s.h"\n#include <%s.h>\nvoid main() { near(); far(); }\n' $one $two >$one/a.frag
        echo '#include "x.h"' | tee $one/$one.h >$two/$two.h
        echo 'void near() {}' >$one/x.h; echo 'void far() {}' >$two/x.h
        rule="$one/a.frag $one/$one.h $one/x.h $two/$two.h $two/x.h"
        "$GLSL_OPT" -I$two $one/a.frag -o $two.spv -MD; [ "$(cat $two.spv.d)" = "$two.spv: $rule" ]
        [ "$("$GLSL_OPT" -I $two $one/a.frag -M -MT $one)" = "$one: $rule" ]
        "$GLSL_OPT" --link --separable -I $two $one/a.frag --out-dir $two -MD
        [ "$(cat $two/frag.spv.d)" = "$two/frag.spv: $rule" ]
        "$GLSL_OPT" --error-format short $one/a.frag 2>&1 | grep -F "$(printf 'd\357\277\275/a.frag:3')""#,
    );
}

#[test]
fn pragma_once_holds_for_every_path_to_a_file() {
    check(
        r#"ln -s lib linked; ln -s lib/once.h soft.h; ln lib/once.h hard.h
        for path in '"./lib/../lib/once.h"' '"linked/once.h"' '"soft.h"' '"hard.h"' '<once.h>' "\"$PWD/lib/once.h\""; do
            echo '#include' "$path" >>b.frag
        done
        "$GLSL_OPT" --check -I "$PWD/lib" b.frag
        "$GLSL_OPT" -M -I lib b.frag | grep soft.h
        printf '#pragma once\nfloat own;\n#include "lib/../c.frag"\n' >c.frag; "$GLSL_OPT" --check c.frag
        cp lib/once.h copy.h; echo '#include "copy.h"' >>b.frag
        "$GLSL_OPT" --check -I lib b.frag 2>&1 | grep 'defined_once.*already'"#,
    );
}

#[test]
fn no_output_overwrites_a_source_or_another_output() {
    check(
        r#"ln -s a.frag soft.spv; ln a.frag hard.spv; ln -s lib/once.h out.spv.d; cp a.frag frag.glsl
        printf '#version 450\n#include "a.frag.spvasm"\nwrong' >bad.frag; echo >a.frag.spvasm
        before=$(ls -AR; cat *.frag *.glsl *.spvasm lib/*)
        for arguments in 'a.frag -o lib/../a.frag' 'a.frag -o soft.spv' 'a.frag -o hard.spv' '-E a.frag -o a.frag' \
            '-M a.frag -MF a.frag' 'b.frag -o lib/once.h' 'b.frag -o out.spv -MD' '--run a.frag -o a.frag' \
            '--stage frag - -o a.frag' '--link --separable --stage frag --emit glsl --out-dir . frag.glsl' \
            '-j1 -S a.frag bad.frag' '-j2 -S a.frag bad.frag'; do
            refused 'would overwrite the source' $arguments <a.frag
        done
        refused 'would both be written' a.frag -o out -MD -MF lib/../out
        [ "$before" = "$(ls -AR; cat *.frag *.glsl *.spvasm lib/*)" ]
        "$GLSL_OPT" -c a.frag a.frag
        "$GLSL_OPT" a.frag -o /dev/null -MD -MF /dev/null"#,
    );
}
