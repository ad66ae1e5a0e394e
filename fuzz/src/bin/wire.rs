//! Each line of the input is one message. What decodes goes on through planning, scoring and the summary.
#![no_main]

use mutcrap_engine::{Block, Finish, Open, Question};
use mutcrap_formats::console;
use mutcrap_jni::{operations::VerdictRequest, wire};
use mutcrap_rules::{
    Config,
    aggregate::Aggregator,
    evaluate,
    facts::{MethodFacts, Mutant},
    judge::judge,
    plan::plan,
    settings::Settings,
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    assert_eq!(wire::decode::<Block>(data).is_ok(), wire::decode_stream::<Block>(data, data.len()).is_ok());
    let (mut run, mut config) = (Aggregator::new(".".into()), Config::default());
    for content in data.split(|&byte| byte == b'\n') {
        let message = [&[wire::VERSION], &(content.len() as u32).to_be_bytes()[..], content].concat();
        _ = (wire::decode::<Finish>(&message), wire::decode::<VerdictRequest>(&message));
        if let Some(settings) = wire::decode::<Open>(&message).ok().and_then(|it| Settings::parse(&it.settings).ok()) {
            (run.run.fast, run.run.shard) = (run.run.fast || settings.fast, run.run.shard.or(settings.shard));
            config.settings.counting = settings.counting;
        }
        if let Ok(block) = wire::decode::<Block>(&message) {
            for it in block {
                run.add_mutant(&it.method, Mutant::new(it.mutation, it.evidence.outcome()));
            }
        } else if let Ok(methods) = wire::decode::<Vec<MethodFacts>>(&message) {
            methods.into_iter().for_each(|facts| run.add_method(facts));
        } else {
            match wire::decode_stream(&message[..], message.len()) {
                Ok(Question::Plan { candidates, dry_run, .. }) => _ = plan(&mut run, candidates, &config, dry_run),
                Ok(Question::Judge(runs)) => _ = judge(runs, config.settings.counting.policy),
                Ok(Question::Withdraw(all)) => all.iter().for_each(|it| run.withdraw(&it.method, &it.mutation)),
                _ => {}
            }
        }
    }
    console::summary(&evaluate(vec![run.finish(config.settings.counting.policy)], &config));
});
