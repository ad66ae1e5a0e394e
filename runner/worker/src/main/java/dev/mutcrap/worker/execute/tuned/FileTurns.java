package dev.mutcrap.worker.execute.tuned;

import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.worker.profile.Fork;
import dev.mutcrap.worker.profile.TestTrace;
import java.io.File;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lets tests that write a file of a fixed name take turns at it, whichever minions they run in. All threads share it. */
final class FileTurns {
    /** Devices, and names with a random number or a UUID in them, as temporary files have. */
    private static final Pattern UNSHARED = Pattern.compile("^dev/|\\d{12}|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-");

    private final Map<TestTrace, Set<String>> fixedFiles = new LinkedHashMap<>();
    private final Set<String> held = new HashSet<>();

    FileTurns(List<Fork> forks) {
        for (Fork fork : forks) {
            for (TestTrace trace : fork.traces.values()) {
                Set<String> fixed = trace.writtenFiles.stream()
                        .filter(file -> !UNSHARED.matcher(beyondCommonFolders(fork, file))
                                .find())
                        .collect(Collectors.toCollection(TreeSet::new));
                if (!fixed.isEmpty()) {
                    fixedFiles.put(trace, fixed);
                }
            }
        }
    }

    /** The project's own folder may have a random name too, which all minions share. */
    private static String beyondCommonFolders(Fork fork, String file) {
        String folder = fork.suite.workingDirectory;
        int common = Arrays.mismatch(folder.toCharArray(), file.toCharArray());
        return common < 0 ? "" : file.substring(file.lastIndexOf(File.separatorChar, common) + 1);
    }

    /** Each class that writes such a file, with one of them. */
    Map<String, String> writers() {
        Map<String, String> writers = new TreeMap<>();
        fixedFiles.forEach((trace, files) ->
                writers.putIfAbsent(trace.id.testClass, files.iterator().next()));
        writers.remove("");
        return writers;
    }

    /** Waits until no other run has any file of the scope, and returns those that it now holds. */
    Set<String> take(Scope scope) throws InterruptedIOException {
        Set<String> files = new HashSet<>();
        for (TestTrace trace : scope.traces) {
            files.addAll(fixedFiles.getOrDefault(trace, Set.of()));
            // A class's set-up runs with each of its tests.
            files.addAll(
                    fixedFiles.getOrDefault(scope.fork.traces.get(new TestId(trace.id.testClass, null)), Set.of()));
        }
        synchronized (held) {
            try {
                while (!Collections.disjoint(held, files)) {
                    held.wait();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
            held.addAll(files);
        }
        return files;
    }

    void release(Set<String> files) {
        synchronized (held) {
            held.removeAll(files);
            held.notifyAll();
        }
    }
}
