package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.worker.execute.tuned.ScriptedMinions.Outcome;
import java.util.Iterator;
import java.util.List;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** One thread's scripted minions, with PIT's timeout at twice a test's time and three seconds. */
abstract class SlotTestBase {
    final ScriptedMinions minions = new ScriptedMinions(new int[0]);
    final Task task = new Task(
            1,
            new MutationDetails(
                    new MutationIdentifier(Location.location(ClassName.fromString("Cart"), "total", "()I"), 0, "Math"),
                    "Cart.java",
                    "",
                    1,
                    0),
            0,
            null,
            null);

    MinionSlot slot() {
        ReportOptions pit = new ReportOptions();
        pit.setTimeoutConstant(3000);
        pit.setTimeoutFactor(2);
        MinionSlot slot =
                new MinionSlot(minions, new Limits(pit), new FileTurns(List.of(minions.fork)), scope -> false);
        slot.load(new MutatedClass("Cart", new byte[1], new byte[1]));
        return slot;
    }

    /** A test that ends in these ways, and passes from then on. */
    Scope test(String name, int millis, Outcome... first) {
        Iterator<Outcome> outcomes = List.of(first).iterator();
        return Scope.of(
                minions.fork,
                minions.add(name, millis, (mutant, statics) -> outcomes.hasNext() ? outcomes.next() : Outcome.PASS));
    }
}
