//! A runner's questions about reuse, between the rules and the cache's files. No fault of those files is an error.

mod folder;

use std::path::Path;

use mutcrap_rules::{
    Config, VERSION,
    reuse::{Context, Footprint, Fork, ForkProfile, KnownClass, News, Part, Recalled, Reuse, Share, Wanted},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::folder::Folder;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct CacheQuestion {
    /// Those that no earlier question had.
    pub parts: Vec<Part>,
    pub step: Step,
}

/// In the order in which they are asked. See [`Reuse`] for each.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Step {
    /// The folder is relative to the top project, and holds unless the setting names another.
    Open {
        default_folder: String,
        context: Context,
    },
    Compare(Vec<Fork>),
    Suffices {
        rest: ForkProfile,
        initialisers: Vec<Footprint>,
        apart: Vec<String>,
    },
    Begin {
        whole: Vec<ForkProfile>,
        partial: Vec<ForkProfile>,
        initialisers: Vec<Footprint>,
    },
    Recall(Vec<Wanted>),
    Spares {
        key: String,
        others: Vec<Share>,
    },
    Keep(News),
    Summary {
        reused: u32,
        total: u32,
    },
}

/// Each step fills one field at most.
#[derive(Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct CacheAnswer {
    pub missing: Vec<String>,
    pub known: Vec<Vec<KnownClass>>,
    pub suffices: bool,
    pub recalled: Vec<Recalled>,
    /// For the console.
    pub lines: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Cache {
    reuse: Reuse,
    folder: Option<Folder>,
    /// The folder's, as the user would give it.
    name: String,
}

impl Cache {
    pub(crate) fn ask(&mut self, question: CacheQuestion, root: &Path, module: &str, config: &Config) -> CacheAnswer {
        let mut answer = CacheAnswer::default();
        if let Step::Open { default_folder, context } = &question.step {
            self.name = config.settings.cache.as_ref().unwrap_or(default_folder).clone();
            let folder = self.folder.insert(Folder::new(root.join(&self.name), module));
            let own = format!("{VERSION} {} {}", config.measure, config.settings.counting);
            let context = context.clone().into_iter().chain([("mutcrap's settings have changed".to_owned(), own)]);
            self.reuse = Reuse::new(context.collect(), folder.read());
        }
        self.reuse.add_parts(question.parts);
        let Some(folder) = &mut self.folder else { return answer };
        match question.step {
            Step::Open { .. } => answer.missing = self.reuse.missing(),
            Step::Compare(forks) => answer.known = self.reuse.compare(&forks),
            Step::Suffices { rest, initialisers, apart } => {
                answer.suffices = self.reuse.suffices(&rest, &initialisers, &apart);
            }
            Step::Begin { whole, partial, initialisers } => {
                let failure = folder.begin(&self.reuse.begin(whole, partial, initialisers)).err();
                answer.lines.extend(failure.map(|cause| format!("This run's results are not kept for reuse. {cause}")));
            }
            Step::Recall(wanted) => answer.recalled = wanted.iter().map(|it| self.reuse.recall(it)).collect(),
            Step::Spares { key, others } => answer.suffices = self.reuse.spares(&key, &others),
            Step::Keep(news) => folder.append(&self.reuse.keep(news)),
            Step::Summary { reused, total } => answer.lines.push(self.reuse.summary(reused, total, &self.name)),
        }
        answer
    }
}
