package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.minion.boot.Reads;
import dev.mutcrap.minion.tuned.Touches.Way;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes what {@link Marks} and {@link Reads} have noted, without what is the machine's own business. */
final class Watch {
    /** Mocking libraries attach their agent through another JVM. */
    private static final String ATTACHER = "net.bytebuddy.agent.Attacher";

    private final boolean isOn;
    private final Predicate<String> isOfTheBuild;
    private final Map<String, Boolean> areOfTheBuild = new HashMap<>();
    private final List<String> project = new ArrayList<>();
    private final List<String> machine = new ArrayList<>();
    private int defaults = hashOfDefaults();

    /** Made once the tests' system properties are set. {@code isOfTheBuild} takes a class's name. */
    Watch(Greeting greeting, Predicate<String> isOfTheBuild) {
        this.isOn = greeting.marks > 0;
        this.isOfTheBuild = isOfTheBuild;
        Stream.of(System.getProperty("java.home"), System.getProperty("java.io.tmpdir"), "/proc", "/sys", "/dev")
                .flatMap(Watch::bothNames)
                .forEach(machine::add);
        // A project may lie among the temporary files, and those within a project.
        greeting.folders.stream().flatMap(Watch::bothNames).forEach(project::add);
    }

    private static Stream<String> bothNames(String folder) {
        File file = new File(folder);
        try {
            return Stream.of(file.getAbsolutePath(), file.getCanonicalPath()).map(it -> it + File.separator);
        } catch (IOException noPathHere) {
            return Stream.empty();
        }
    }

    /** See {@link Touches#defaults}. */
    int takeDefaults() {
        int before = defaults;
        defaults = hashOfDefaults();
        return before ^ defaults;
    }

    /** After the minion's own look at a class, on which no result rests. */
    void forgetReflection() {
        Reads.reflected.clear();
    }

    /** What has happened since the last call, in which these files were written. */
    Touches take(List<String> written) {
        Touches touches = new Touches();
        if (!isOn) {
            return touches;
        }
        Reads.taker = Thread.currentThread();
        try {
            takeMarks(touches);
            takeReads(touches.others, written);
            return touches;
        } finally {
            Reads.taker = null;
        }
    }

    private static int hashOfDefaults() {
        try {
            // A test may make the properties hold themselves, or objects whose methods have mutants.
            Properties properties = System.getProperties();
            int texts = properties.stringPropertyNames().stream()
                    .mapToInt(name ->
                            name.hashCode() ^ properties.getProperty(name, "").hashCode())
                    .sum();
            int streams = Stream.of(System.in, System.out, System.err)
                    .mapToInt(System::identityHashCode)
                    .sum();
            return Objects.hash(texts, streams, Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT));
        } catch (SecurityException byATest) {
            return 0;
        }
    }

    private static void takeMarks(Touches touches) {
        int[] counts = Marks.counts;
        IntStream.Builder marked = IntStream.builder();
        for (int part = 0; part < counts.length; part++) {
            if (counts[part] != 0) {
                marked.add(part);
            }
        }
        touches.parts = marked.build().toArray();
        touches.counts = new int[touches.parts.length];
        for (int at = 0; at < touches.parts.length; at++) {
            touches.counts[at] = counts[touches.parts[at]];
            counts[touches.parts[at]] = 0;
        }
        for (Set<Integer> parts : Marks.takeInitialisers()) {
            touches.initialisers.add(parts.stream().mapToInt(it -> it).toArray());
        }
    }

    private void takeReads(Map<Way, List<String>> others, List<String> written) {
        List<String> probed = files(drain(Reads.probed));
        probed.removeIf(path -> path.endsWith(".class") && !couldBeAdded(path));
        List<String> reflected = drain(Reads.reflected);
        reflected.removeIf(name -> !areOfTheBuild.computeIfAbsent(name, isOfTheBuild::test));
        others.put(Way.OPENED, files(drain(Reads.opened)));
        others.put(Way.SCANNED, files(drain(Reads.scanned)));
        others.put(Way.PROBED, probed);
        others.put(Way.LISTED, files(drain(Reads.listed)));
        List<String> made = drain(Reads.made);
        made.addAll(written);
        others.put(Way.WRITTEN, files(made));
        others.put(Way.VARIABLE, drain(Reads.variables));
        others.put(Way.REFLECTED, reflected);
        others.put(
                Way.STARTED,
                drain(Reads.commands).stream()
                        .filter(command -> !command.contains(ATTACHER))
                        .flatMap(List::stream)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toList()));
    }

    /** Class loaders look for every library's classes in the build's folders too. */
    private static boolean couldBeAdded(String classFile) {
        File file = new File(classFile);
        return file.getParentFile().isDirectory() && !file.exists();
    }

    private static <T> List<T> drain(Set<T> noted) {
        List<T> taken = new ArrayList<>(noted);
        taken.forEach(noted::remove);
        return taken;
    }

    private List<String> files(List<String> paths) {
        List<String> kept = new ArrayList<>();
        for (String path : paths) {
            String absolute = path.startsWith("jar:") ? path : new File(path).getAbsolutePath();
            if (longestAround(absolute, project) >= longestAround(absolute, machine)) {
                kept.add(absolute);
            }
        }
        return kept;
    }

    private static int longestAround(String path, List<String> folders) {
        int longest = 0;
        for (String folder : folders) {
            if (path.startsWith(folder) || (path.length() + 1 == folder.length() && folder.startsWith(path))) {
                longest = Math.max(longest, folder.length());
            }
        }
        return longest;
    }
}
