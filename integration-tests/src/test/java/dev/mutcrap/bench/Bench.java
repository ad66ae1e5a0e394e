package dev.mutcrap.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The program behind {@code scripts/bench}. It needs only the JDK, so that {@code java} can run this file as it is. */
public final class Bench {
    private static final String STOCK = "stock PIT";
    private static final List<String> DETECTED = List.of("KILLED", "TIMED_OUT", "MEMORY_ERROR");

    private final Path checkout;
    private final Path work;
    private final Path project;
    private final List<String> options;
    private final Element versions;
    private final Map<String, List<Double>> seconds = new LinkedHashMap<>();
    private final Map<String, Map<String, String>> mutants = new LinkedHashMap<>();
    private final Map<String, Set<String>> offenders = new LinkedHashMap<>();

    private Bench(Path checkout, List<String> options) throws Exception {
        this.checkout = checkout;
        this.options = options;
        work = Files.createTempDirectory("mutcrap-bench-");
        project = work.resolve("project");
        versions = parse(checkout.resolve("pom.xml")).getDocumentElement();
    }

    /** Takes mutcrap's checkout, the project, the number of rounds, and options for Maven. */
    public static void main(String[] arguments) throws Exception {
        Bench bench = new Bench(Path.of(arguments[0]), List.of(arguments).subList(3, arguments.length));
        bench.prepare(Path.of(arguments[1]));
        for (int round = 0; round < Integer.parseInt(arguments[2]); round++) {
            bench.measureStock();
            bench.measureMutcrap("full");
            bench.measureMutcrap("fast", "-Dmutcrap.fast=true");
        }
        System.exit(bench.compare() ? 0 : 1);
    }

    /** Copies the project, gives it PIT, and compiles and downloads all that the timed builds need. */
    private void prepare(Path original) throws Exception {
        System.out.println("Preparing a copy in " + work + ", where the logs stay");
        try (Stream<Path> paths = Files.walk(original)) {
            for (Path path :
                    paths.filter(it -> !it.startsWith(original.resolve(".git"))).collect(Collectors.toList())) {
                Files.copy(path, project.resolve(original.relativize(path)));
            }
        }
        maven("dependencies", "test-compile", "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list");
        addPit(Files.readString(work.resolve("dependencies.log")));
        maven("warm-up", "test-compile", "org.pitest:pitest-maven:mutationCoverage", "-DskipPitest");
        maven("warm-up", goal(), "-DtargetClasses=none");
        // JaCoCo's report gives the complexities by which stock PIT's results are scored.
        Path noCoverage = Files.createFile(work.resolve("empty.exec"));
        maven(
                "jacoco",
                "org.jacoco:jacoco-maven-plugin:" + text(versions, "jacoco.version") + ":report",
                "-Djacoco.dataFile=" + noCoverage);
    }

    private void addPit(String dependencies) throws Exception {
        Path file = project.resolve("pom.xml");
        if (Files.readString(file).contains("pitest-maven")) {
            return;
        }
        Document pom = parse(file);
        Element plugins = child(child(pom.getDocumentElement(), "build"), "plugins");
        Element plugin = artifact(plugins, "plugin", "pitest-maven", text(versions, "pit.version"));
        if (dependencies.contains("org.junit.platform:")) {
            artifact(
                    child(plugin, "dependencies"),
                    "dependency",
                    "pitest-junit5-plugin",
                    text(versions, "pit.junit5.version"));
        }
        if (dependencies.contains("org.testng:testng:")) {
            artifact(
                    child(plugin, "dependencies"),
                    "dependency",
                    "pitest-testng-plugin",
                    text(versions, "pit.testng.version"));
        }
        TransformerFactory.newInstance()
                .newTransformer()
                .transform(new DOMSource(pom), new StreamResult(file.toFile()));
    }

    private String goal() {
        return "dev.mutcrap:mutcrap-maven-plugin:" + child(versions, "version").getTextContent() + ":report";
    }

    private void measureStock() throws Exception {
        measure(STOCK, "test-compile", "org.pitest:pitest-maven:mutationCoverage");
        List<String> score = new ArrayList<>(
                List.of(checkout.resolve("target/release/mutcrap").toString(), "score", "--out", work.toString()));
        options.stream()
                .filter(it -> it.startsWith("-Dmutcrap.limit="))
                .forEach(it -> score.add(it.replace("-Dmutcrap.", "--")));
        run("score", score, Set.of(0, 1, 3));
        // Existing reports do not say what PIT's targets were, so only the classes that it mutated are compared.
        Set<String> mutated =
                mutants.get(STOCK).keySet().stream().map(Bench::classOf).collect(Collectors.toSet());
        offenders.put(
                STOCK,
                failing(work.resolve("report.json")).stream()
                        .filter(it -> mutated.contains(classOf(it)))
                        .collect(Collectors.toSet()));
    }

    private void measureMutcrap(String name, String... more) throws Exception {
        measure(name, Stream.concat(Stream.of(goal()), Stream.of(more)).toArray(String[]::new));
        offenders.put(name, failing(project.resolve("target/mutcrap/report.json")));
    }

    private void measure(String name, String... goals) throws Exception {
        for (Path old : pitReports()) {
            Files.delete(old);
        }
        long start = System.nanoTime();
        maven(name.replace(' ', '-'), goals);
        double taken = (System.nanoTime() - start) / 1e9;
        System.out.printf(Locale.ROOT, "%-10s %7.1f s%n", name, taken);
        seconds.computeIfAbsent(name, unused -> new ArrayList<>()).add(taken);
        Map<String, String> statuses = new TreeMap<>();
        for (Path report : pitReports()) {
            elements(parse(report).getElementsByTagName("mutation"))
                    .forEach(it -> statuses.put(describe(it), it.getAttribute("status")));
        }
        mutants.put(name, statuses);
    }

    private static String describe(Element mutation) {
        return text(mutation, "mutatedClass") + "." + text(mutation, "mutatedMethod")
                + text(mutation, "methodDescription") + " line " + text(mutation, "lineNumber") + ", instruction "
                + text(mutation, "index") + ": " + text(mutation, "description");
    }

    private static String classOf(String method) {
        return method.substring(0, method.lastIndexOf('.', method.indexOf('(')));
    }

    private List<Path> pitReports() throws IOException {
        try (Stream<Path> paths = Files.walk(project)) {
            return paths.filter(
                            it -> it.endsWith("mutations.xml") && it.toString().contains("pit-reports"))
                    .collect(Collectors.toList());
        }
    }

    /** The report is indented by two spaces, so a method's own fields stand at six. */
    private static Set<String> failing(Path report) throws IOException {
        Set<String> failing = new TreeSet<>();
        Map<String, String> method = new TreeMap<>();
        Matcher field = Pattern.compile("^ {6}\"(\\w+)\": \"(.*)\",?$", Pattern.MULTILINE)
                .matcher(Files.readString(report));
        while (field.find()) {
            method.put(field.group(1), field.group(2));
            if (field.group(1).equals("gate") && field.group(2).equals("FAIL")) {
                failing.add(method.get("class") + "." + method.get("name") + method.get("descriptor"));
            }
        }
        if (!method.containsKey("gate")) {
            throw new IOException("Found no method in " + report + ", so its offenders cannot be compared.");
        }
        return failing;
    }

    /** Prints the figures, and returns whether all three name the same offenders. */
    private boolean compare() {
        System.out.printf(
                "%nMedians, with %d threads each:%n", Runtime.getRuntime().availableProcessors());
        for (String name : seconds.keySet()) {
            System.out.printf(
                    Locale.ROOT,
                    "%-10s %7.1f s %5.1fx %6d mutants with a result %4d offenders%n",
                    name,
                    median(name),
                    median(STOCK) / median(name),
                    mutants.get(name).size(),
                    offenders.get(name).size());
        }
        boolean same = true;
        for (String name : List.of("full", "fast")) {
            printDifferences(name);
            Set<String> differing = new TreeSet<>(offenders.get(name));
            differing.addAll(offenders.get(STOCK));
            differing.removeIf(it ->
                    offenders.get(name).contains(it) && offenders.get(STOCK).contains(it));
            differing.forEach(it -> System.out.println(
                    "  fails only with " + (offenders.get(name).contains(it) ? name : STOCK) + ": " + it));
            same &= differing.isEmpty();
        }
        System.out.println(same ? "\nThe offenders are the same." : "\nThe offenders differ.");
        return same;
    }

    private void printDifferences(String name) {
        Set<String> all = new TreeSet<>(mutants.get(name).keySet());
        if (name.equals("full")) {
            all.addAll(mutants.get(STOCK).keySet());
        }
        List<String> lines = new ArrayList<>();
        int inDetection = 0;
        for (String mutant : all) {
            String stock = mutants.get(STOCK).getOrDefault(mutant, "absent");
            String ours = mutants.get(name).getOrDefault(mutant, "absent");
            boolean matters = DETECTED.contains(stock) != DETECTED.contains(ours);
            inDetection += matters ? 1 : 0;
            if (!stock.equals(ours)) {
                lines.add((matters ? "! " : "  ") + stock + " -> " + ours + "  " + mutant);
            }
        }
        System.out.printf(
                "%nFrom stock PIT to %s, in the last round: %d outcomes differ, %d (marked !) in being detected%n",
                name, lines.size(), inDetection);
        lines.forEach(System.out::println);
    }

    private double median(String name) {
        List<Double> sorted =
                seconds.get(name).stream().sorted(Comparator.naturalOrder()).collect(Collectors.toList());
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    private void maven(String log, String... goals) throws Exception {
        int threads = Runtime.getRuntime().availableProcessors();
        List<String> command =
                new ArrayList<>(List.of("mvn", "--batch-mode", "-Dthreads=" + threads, "-Dmutcrap.threads=" + threads));
        command.addAll(List.of("-DoutputFormats=XML", "-DfailWhenNoMutations=false"));
        command.addAll(options);
        command.addAll(List.of(goals));
        run(log, command, Set.of(0));
    }

    private void run(String name, List<String> command, Set<Integer> fine) throws Exception {
        Path log = work.resolve(name + ".log");
        Process process = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!fine.contains(process.waitFor())) {
            System.err.println(String.join(" ", command) + " failed. See " + log);
            System.exit(2);
        }
    }

    private static Document parse(Path file) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
    }

    private static Stream<Element> elements(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast);
    }

    private static String text(Element parent, String descendant) {
        return parent.getElementsByTagName(descendant).item(0).getTextContent();
    }

    /** Adds the child if it is missing. */
    private static Element child(Element parent, String name) {
        return elements(parent.getChildNodes())
                .filter(it -> it.getTagName().equals(name))
                .findFirst()
                .orElseGet(() -> append(parent, name));
    }

    private static Element append(Element parent, String name) {
        return (Element) parent.appendChild(parent.getOwnerDocument().createElement(name));
    }

    private static Element artifact(Element parent, String kind, String name, String version) {
        Element artifact = append(parent, kind);
        append(artifact, "groupId").setTextContent("org.pitest");
        append(artifact, "artifactId").setTextContent(name);
        append(artifact, "version").setTextContent(version);
        return artifact;
    }
}
