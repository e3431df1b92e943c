//! The `glsl-opt` command, a thin layer on the library.

mod arguments;
mod batch;
mod deliver;
mod depfile;
mod destination;
mod everyday;
mod files;
mod job;
mod names;
mod parse;
mod plan;
mod progress;
mod report;
mod run;
mod spellings;
mod threads;
mod words;

use std::cell::LazyCell;
use std::ffi::OsStr;
use std::process::ExitCode;

use clap::CommandFactory;

use arguments::Arguments;
use deliver::Writer;
use names::{Name, Request, glslang_job};
use plan::Plan;
use progress::Progress;
use report::{Report, Status};

/// From this many jobs on, a look into the folder costs less than a look for each file.
const MANY_JOBS: usize = 8;

fn main() -> ExitCode {
    let mut command_line = std::env::args_os().collect();
    let (name, request) = match Name::of(&mut command_line) {
        Ok(name) => (name, name.parse(command_line)),
        Err(message) => (Name::Native, Err(message)),
    };
    // What is leaked here, the system takes back faster than a drop.
    let status = match request {
        Ok(Request::Compile(plan)) => run(Box::leak(plan)),
        Ok(Request::Batch(batch)) => {
            keep_freed_memory();
            Box::leak(batch).run()
        }
        Ok(Request::Print(text)) => {
            Report { stdout: text.into(), ..Report::default() }.print(&Arguments { name, ..Arguments::default() })
        }
        Err(message) => report::usage_error(name, &message),
    };
    ExitCode::from(name.exit_code(status))
}

/// glibc gives the end of the heap back after a compile, and the next pays a page fault for each page of it. Once it has
/// seen a large block freed, it keeps twice that much: see `M_MMAP_THRESHOLD` in mallopt(3). The block is never touched.
fn keep_freed_memory() {
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    }
}

fn run(plan: &Plan) -> Status {
    let (arguments, name) = (&plan.arguments, plan.arguments.name);
    if let Some(shell) = arguments.completions {
        let mut report = Report::default();
        clap_complete::generate(shell, &mut Arguments::command(), "glsl-opt", &mut report.stdout);
        return report.print(arguments);
    }
    if let Some(folder) = &arguments.install_links {
        return names::install_links(folder)
            .map_or_else(|message| report::usage_error(name, &message), |()| Status::Success);
    }
    if !arguments.no_warnings && !arguments.glslang.is_silent {
        for notice in &arguments.notices {
            Report { stderr: name.notice(notice), ..Report::default() }.print(arguments);
        }
    }
    if name == Name::Glslang {
        return finish(plan, vec![glslang_job::run(plan)]);
    }
    if let Err(message) = deliver::make_out_dir(arguments) {
        return report::usage_error(name, &message);
    }
    let has_several_jobs = plan.inputs.len() > 1 && !arguments.link;
    finish(plan, if has_several_jobs { compile_each(plan) } else { job::run_all(job::tasks(plan)) })
}

fn compile_each(plan: &Plan) -> Vec<Report> {
    keep_freed_memory();
    let count = plan.inputs.len();
    let (progress, mut reports) = (Progress::new("shaders", || Some(count)), Vec::with_capacity(count));
    let compile = |group: Vec<_>| {
        let reports = job::run_all(group.into_iter());
        progress.advance(reports.len());
        reports
    };
    // All reports are kept anyway, so those that wait cost nothing more.
    let threads = threads::count(plan.arguments.jobs).min(count);
    let groups = threads::groups(job::tasks(plan), job::GROUP_SIZE, threads);
    threads::in_order(groups, threads, compile, |_| 0, |group| reports.extend(group));
    progress.finish();
    reports
}

fn finish(plan: &Plan, mut reports: Vec<Report>) -> Status {
    // Only an output that is there already can be a source.
    let sources = LazyCell::new(|| deliver::sources(plan));
    let source = |identity: &OsStr| sources.get(identity).map(|path| deliver::source_name(path));
    let mut writer = Writer::default();
    writer.finder.expects_many = reports.len() >= MANY_JOBS;
    for report in &mut reports {
        writer.deliver(report, &plan.arguments, source, |_, _| ());
    }
    if plan.arguments.name == Name::Glslc {
        reports.push(report::summary(&reports));
    }
    reports.into_iter().map(|report| report.print(&plan.arguments)).max().unwrap_or(Status::Success)
}
