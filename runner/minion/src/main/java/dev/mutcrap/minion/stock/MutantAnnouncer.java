package dev.mutcrap.minion.stock;

import org.pitest.mutationtest.environment.EnvironmentResetPlugin;
import org.pitest.mutationtest.environment.ResetEnvironment;

/** Tells the journal which mutant the next failures belong to. */
public final class MutantAnnouncer implements EnvironmentResetPlugin {
    public MutantAnnouncer() {}

    @Override
    public ResetEnvironment make() {
        return mutant -> {
            if (Journal.Writer.isWanted()) {
                Journal.Writer.begin(mutant.getDetails().getId());
            }
        };
    }

    @Override
    public String description() {
        return "Notes each mutant for mutcrap";
    }
}
