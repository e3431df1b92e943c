//! The `glsl-opt` command, a thin layer on the library.

mod arguments;
mod deliver;
mod depfile;
mod files;
mod job;
mod names;
mod plan;
mod progress;
mod report;
mod run;
mod spellings;
mod words;

use std::process::ExitCode;

use clap::CommandFactory;
use rayon::ThreadPool;
use rayon::prelude::*;

use arguments::Arguments;
use names::{Name, Request, glslang_job};
use plan::Plan;
use progress::Progress;
use report::{Report, Status};

/// As much as the main thread usually has.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    let mut command_line = std::env::args_os().collect();
    let (name, request) = match Name::of(&mut command_line) {
        Ok(name) => (name, name.parse(command_line)),
        Err(message) => (Name::Native, Err(message)),
    };
    let status = match request {
        Ok(Request::Compile(plan)) => run(&plan),
        Ok(Request::Print(text)) => Report { stdout: text.into(), ..Report::default() }.print(name),
        Err(message) => report::usage_error(name, &message),
    };
    ExitCode::from(name.exit_code(status))
}

fn run(plan: &Plan) -> Status {
    let name = plan.arguments.name;
    if let Some(shell) = plan.arguments.completions {
        let mut report = Report::default();
        clap_complete::generate(shell, &mut Arguments::command(), "glsl-opt", &mut report.stdout);
        return report.print(name);
    }
    if let Some(folder) = &plan.arguments.install_links {
        return names::install_links(folder)
            .map_or_else(|message| report::usage_error(name, &message), |()| Status::Success);
    }
    if !plan.arguments.no_warnings && !plan.arguments.glslang.is_silent {
        plan.arguments
            .notices
            .iter()
            .for_each(|notice| _ = Report { stderr: name.notice(notice), ..Report::default() }.print(name));
    }
    if name == Name::Glslang {
        return finish(plan, vec![glslang_job::run(plan)], None);
    }
    if let Some(folder) = &plan.arguments.out_dir
        && let Err(error) = std::fs::create_dir_all(folder)
    {
        return report::usage_error(name, &format!("cannot make the folder `{}`: {error}", folder.display()));
    }
    if plan.arguments.link {
        return finish(plan, vec![job::link(plan)], None);
    }
    let threads = if plan.inputs.len() == 1 { Some(1) } else { plan.arguments.jobs.map(usize::from) };
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(STACK_BYTES);
    match (threads != Some(1)).then(|| builder.build()).transpose() {
        Ok(pool) => finish(plan, compile_each(plan, pool.as_ref()), pool.as_ref()),
        Err(error) => report::usage_error(name, &format!("cannot start threads: {error}")),
    }
}

fn compile_each(plan: &Plan, pool: Option<&ThreadPool>) -> Vec<Report> {
    let progress = Progress::new(plan.inputs.len());
    let compile = |input| {
        let report = job::compile(plan, input);
        progress.advance();
        report
    };
    let reports = match pool {
        None => plan.inputs.iter().map(compile).collect(),
        Some(pool) => pool.install(|| plan.inputs.par_iter().with_max_len(1).map(compile).collect()),
    };
    progress.finish();
    reports
}

fn finish(plan: &Plan, mut reports: Vec<Report>, pool: Option<&ThreadPool>) -> Status {
    deliver::refuse_clashes(plan, &mut reports);
    let write = |report: &mut Report| deliver::write_files(plan, report);
    match pool {
        None => reports.iter_mut().for_each(write),
        Some(pool) => pool.install(|| reports.par_iter_mut().for_each(write)),
    }
    if plan.arguments.name == Name::Glslc {
        reports.push(report::summary(&reports));
    }
    reports.into_iter().map(|report| report.print(plan.arguments.name)).max().unwrap_or(Status::Success)
}
