//! A project in a temporary folder, driven as the plugins drive it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use mutcrap_engine::{
    Answer, Conclusion, Error, Finish, Goal, Open, Question, Request, Session, conclude, conclude_stored,
};
use mutcrap_rules::{
    facts::Run,
    layout::Layout,
    report::Report,
    since::{Covered, Reach, TestClass},
};
use tempfile::TempDir;

use crate::support::*;

pub const BASELINE: &str = "mutcrap-baseline.json";
pub const REPORT: &str = "target/mutcrap/report.json";

pub struct Project {
    pub root: PathBuf,
    folder: TempDir,
}

impl Project {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("café (1) ").tempdir().unwrap();
        Self { root: folder.path().to_owned(), folder }
    }

    /// The temporary folder, which is the top project's until `root` is moved.
    pub fn top(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    pub fn report(&self) -> Report {
        serde_json::from_str(&self.read(REPORT)).unwrap()
    }

    pub fn request(&self, goal: Goal, settings: &str) -> Request {
        Request {
            root: self.root.clone(),
            out: self.root.join("target/mutcrap"),
            goal,
            settings: raw(settings),
            renew_baseline: "renew it".into(),
            ..Request::default()
        }
    }

    pub fn conclude(&self, goal: Goal, settings: &str, runs: Vec<Run>) -> Result<Conclusion, Error> {
        conclude(&self.request(goal, settings), runs)
    }

    pub fn check(&self, methods: &[Draft]) -> Result<Conclusion, Error> {
        self.conclude(Goal::Check, "", vec![run(methods)])
    }

    pub fn record(&self, methods: &[Draft], settings: &str) -> Result<Conclusion, Error> {
        self.conclude(Goal::Baseline, settings, vec![run(methods)])
    }

    pub fn open(&self, module: &str, settings: &str) -> Open {
        Open { root: self.root.clone(), module: module.into(), settings: raw(settings), ..Open::default() }
    }

    /// Opens a session and takes it as far as the tests' first run.
    pub fn begin(
        &self,
        open: Open,
        methods: &[Draft],
        layout: Layout,
        tests: Vec<TestClass>,
    ) -> Result<(Session, Reach), Error> {
        let mut session = Session::open(Open { layout, ..open })?;
        session.add_methods(methods.iter().map(|Draft(method)| method.facts.clone()).collect());
        let Answer::Reach(reach) = session.ask(Question::Reach(tests))? else { panic!("not a reach") };
        Ok((session, reach))
    }

    /// Runs what the session plans, with each mutant's status from `methods`, and returns the stored run's file.
    pub fn end(&self, mut session: Session, methods: &[Draft], covered: Covered) -> PathBuf {
        let Answer::Plan(plan) = session
            .ask(Question::Plan { candidates: candidates(methods), thinned: Vec::new(), covered, dry_run: false })
            .unwrap()
        else {
            panic!("not a plan")
        };
        let mutants = methods.iter().flat_map(|Draft(method)| method.mutants.iter().map(|it| (&method.facts.id, it)));
        for (_, (method, mutant)) in (0..).zip(mutants).filter(|(ticket, _)| !skipped(&plan).contains(ticket)) {
            let outcome = serde_json::to_value(&mutant.outcome).unwrap();
            let evidence = serde_json::json!({ "status": outcome["reported"]["status"], "failures": [], "failedUnmutated": false, "crowded": false });
            let block = serde_json::json!([{ "method": method, "mutation": mutant.mutation, "evidence": evidence }]);
            session.add_block(serde_json::from_value(block).unwrap());
        }
        let path = self.root.join("target/run.json");
        session.finish(Finish { path: path.clone(), ..Default::default() }).unwrap();
        path
    }

    /// A whole `check` of the top project.
    pub fn analyse(&self, methods: &[Draft], settings: &str) -> Conclusion {
        self.analyse_in(layout("."), methods, settings)
    }

    pub fn analyse_in(&self, layout: Layout, methods: &[Draft], settings: &str) -> Conclusion {
        let (session, _) = self.begin(self.open(".", settings), methods, layout, Vec::new()).unwrap();
        let stored = self.end(session, methods, Default::default());
        conclude_stored(&self.request(Goal::Check, settings), &[stored], Vec::new()).unwrap()
    }
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, parts: &[&str]) {
    let message = result.unwrap_err().to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

/// The top project's usual layout, with this encoding declared.
pub fn encoded(encoding: Option<&str>) -> Layout {
    let mut layout = layout(".");
    layout.code[0].encoding = encoding.map(str::to_owned);
    layout
}

pub fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}
