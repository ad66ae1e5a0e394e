package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.WrittenFiles;
import java.util.ArrayList;
import java.util.List;

/** Divides what a trial does among its test classes. */
final class Shares {
    private final List<Share> ended = new ArrayList<>();
    private final Watch watch;
    private final int probe;
    private String testClass = TestId.OUTSIDE_CLASSES.testClass;
    private int hits;
    private int inInitialisers;

    Shares(Watch watch, int probe) {
        this.watch = watch;
        this.probe = probe;
        hits = Hits.counts[probe];
        inInitialisers = Hits.inInitialisers[probe];
        watch.takeDefaults();
    }

    synchronized void enter(String next) {
        // One that threw has never ended.
        Hits.initialisers = 0;
        if (!next.equals(testClass)) {
            endShare();
            testClass = next;
        }
    }

    synchronized List<Share> end() {
        endShare();
        return List.copyOf(ended);
    }

    private void endShare() {
        Touches touches = watch.take(WrittenFiles.take());
        touches.defaults = watch.takeDefaults();
        Share share =
                new Share(testClass, Hits.counts[probe] - hits, Hits.inInitialisers[probe] - inInitialisers, touches);
        hits += share.hits;
        inInitialisers += share.inInitialisers;
        ended.add(share);
    }
}
