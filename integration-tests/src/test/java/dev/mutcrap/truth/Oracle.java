package dev.mutcrap.truth;

import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Asks the build's own tests, unless the ledger has their answer. */
final class Oracle {
    private static final String UNMUTATED = "unmutated";

    private final Copy copy;
    private final Tool tool;
    private final Ledger ledger;
    private final MutantFiles files;

    /** Whether this run has seen the unmutated build pass. That build also downloads what the others need. */
    private boolean green;

    private int builds;

    Oracle(Copy copy, Tool tool) throws IOException {
        this.copy = copy;
        this.tool = tool;
        files = new MutantFiles(copy);
        List<String> options = tool.settings.options.stream()
                .filter(option -> !option.matches("-[DP](mutcrap\\.|maven\\.repo\\.local=).*"))
                .collect(Collectors.toList());
        String build = List.of(copy.digest(), tool.getClass().getSimpleName(), tool.settings.tasks(), options)
                + " on Java " + Runtime.version();
        ledger = new Ledger(tool.settings.path("ledger").resolve(sha256Hex(build)));
    }

    /** How many builds with a mutant it has run. */
    int builds() {
        return builds;
    }

    void checkUnmutated() throws IOException, InterruptedException {
        if (ledger.read(UNMUTATED).isEmpty()) {
            runUnmutated();
        }
    }

    private void runUnmutated() throws IOException, InterruptedException {
        copy.restore();
        long start = System.nanoTime();
        if (tool.test(UNMUTATED, false, Tool.FOR_EVER) != Answer.GREEN) {
            throw new IOException("The build's tests fail without any mutant. See " + tool.log(UNMUTATED));
        }
        ledger.add(
                UNMUTATED,
                Long.toString(Duration.ofNanos(System.nanoTime() - start).toSeconds()));
        green = true;
    }

    /** All that is known, and at least that many answers. */
    List<Answer> answers(Mutant mutant, int least) throws IOException, InterruptedException {
        Path place = files.place(mutant);
        byte[] bytes = files.bytes(mutant);
        String key = sha256Hex(place + " " + sha256Hex(bytes));
        while (known(key).size() < least) {
            Answer answer = test(place, bytes, log(mutant));
            ledger.add(key, answer == Answer.TIMED_OUT ? answer + " " + timeout() : answer.name());
        }
        return known(key);
    }

    /** A build that ran out of time says nothing about a longer limit. */
    private List<Answer> known(String key) throws IOException {
        long timeout = timeout();
        return ledger.read(key).stream()
                .map(line -> line.split(" ", 2))
                .filter(words -> words.length == 1 || Long.parseLong(words[1]) >= timeout)
                .map(words -> Answer.valueOf(words[0]))
                .collect(Collectors.toList());
    }

    private long timeout() throws IOException {
        long unmutated = Long.parseLong(ledger.read(UNMUTATED).get(0));
        return tool.settings.get("timeout").map(Long::valueOf).orElse(30 + 5 * unmutated);
    }

    static String log(Mutant mutant) {
        return "mutant-" + sha256Hex(mutant.id()).substring(0, 8);
    }

    private Answer test(Path place, byte[] bytes, String log) throws IOException, InterruptedException {
        if (!green) {
            runUnmutated();
        }
        copy.restore();
        Path file = Files.write(copy.project.resolve(place), bytes);
        Answer answer = tool.test(log, true, timeout());
        builds++;
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), bytes)) {
            throw new IOException("The build replaced the mutant in " + place + "; see " + tool.log(log)
                    + ". Name tasks that do not compile, as in TASKS=surefire:test.");
        }
        return answer;
    }
}
