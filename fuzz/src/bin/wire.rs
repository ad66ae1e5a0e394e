//! Each line of the input is one message. What decodes goes on through planning, scoring and the summary.
#![no_main]

use mutcrap_engine::{Block, Finish, Open, Question, Request};
use mutcrap_formats::console;
use mutcrap_jni::wire;
use mutcrap_rules::{
    Config,
    aggregate::Aggregator,
    evaluate,
    facts::{MethodFacts, Mutant},
    plan::plan,
    settings::Settings,
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    assert_eq!(wire::decode::<Block>(data).is_ok(), wire::decode_stream::<Block>(data, data.len()).is_ok());
    let (mut run, mut config) = (Aggregator::new(".".into()), Config::default());
    for content in data.split(|&byte| byte == b'\n') {
        let message = [&[wire::VERSION], &(content.len() as u32).to_be_bytes()[..], content].concat();
        _ = (wire::decode::<Finish>(&message), wire::decode::<Request>(&message));
        if let Some(settings) = wire::decode::<Open>(&message).ok().and_then(|it| Settings::parse(&it.settings).ok()) {
            (run.run.fast, run.run.shard) = (run.run.fast || settings.fast, run.run.shard.or(settings.shard));
            config.settings.counting = settings.counting;
        }
        if let Ok(block) = wire::decode::<Block>(&message) {
            for it in block {
                run.add_mutant(&it.method, Mutant { mutation: it.mutation, outcome: it.evidence.outcome() });
            }
        } else if let Ok(methods) = wire::decode::<Vec<MethodFacts>>(&message) {
            methods.into_iter().for_each(|facts| run.add_method(facts));
        } else if let Ok(Question::Mutants { candidates, .. }) = wire::decode_stream(&message[..], message.len()) {
            plan(&mut run, candidates, &config);
        }
    }
    console::summary(&evaluate(vec![run.finish(config.settings.counting.policy)], &config));
});
