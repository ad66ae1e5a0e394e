package dev.mutcrap.minion.mutators;

import org.pitest.mutationtest.EngineArguments;
import org.pitest.mutationtest.MutationEngineFactory;
import org.pitest.mutationtest.engine.MutationEngine;
import org.pitest.mutationtest.engine.gregor.config.GregorEngineFactory;

/** Lets PIT's own minions find the {@link WrittenEngine}. */
public final class WrittenEngineFactory implements MutationEngineFactory {
    @Override
    public MutationEngine createEngine(EngineArguments arguments) {
        return new WrittenEngine(new GregorEngineFactory().createEngine(arguments));
    }

    @Override
    public String name() {
        return WrittenEngine.NAME;
    }

    @Override
    public String description() {
        return "PIT's mutants, and those of mutcrap's measure written";
    }
}
