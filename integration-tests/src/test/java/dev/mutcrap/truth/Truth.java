package dev.mutcrap.truth;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The program behind {@code scripts/truth}, which sets the system properties that it reads. */
public final class Truth {
    /** How often the build must contradict mutcrap, or the mutant is flaky. */
    private static final int TRIES = 3;

    private final Copy copy;
    private final Tool tool;

    private Truth(Path original, Settings settings) throws IOException {
        Path work = Files.createTempDirectory("mutcrap-truth-");
        System.out.println("Preparing a copy in " + work + ", where the logs stay");
        copy = new Copy(original, work);
        String program = settings.get("tool").orElseThrow();
        tool = Path.of(program).getFileName().toString().startsWith("gradle")
                ? new Gradle(program, settings, copy.project, work)
                : new Maven(program, settings, copy.project, work);
    }

    /** Takes the project, and options for its builds. */
    public static void main(String[] arguments) {
        Settings settings =
                new Settings(System.getProperties(), List.of(arguments).subList(1, arguments.length));
        int exit = 2;
        try {
            Truth truth = new Truth(Path.of(arguments[0]), settings);
            Runtime.getRuntime().addShutdownHook(new Thread(truth.tool::endBuild));
            try {
                exit = truth.compare() ? 0 : 1;
            } finally {
                truth.tool.stopDaemons();
            }
        } catch (IOException e) {
            System.err.println(e.getMessage());
        } catch (InterruptedException | RuntimeException e) {
            // Left to the JVM, it would end with the code of a disagreement.
            e.printStackTrace(System.err);
        }
        System.exit(exit);
    }

    /** Returns whether mutcrap agrees with the build. */
    private boolean compare() throws IOException, InterruptedException {
        tool.compile();
        copy.save();
        Oracle oracle = new Oracle(copy, tool);
        oracle.checkUnmutated();

        System.out.println("Running mutcrap");
        copy.restore();
        if (!tool.runMutcrap()) {
            System.out.println("The build is green, but mutcrap's analysis failed. See " + tool.log("mutcrap"));
            return false;
        }
        if (!Files.exists(tool.report())) {
            throw new IOException("mutcrap wrote no report, perhaps because it is skipped. See " + tool.log("mutcrap"));
        }
        Path report = Files.copy(tool.report(), tool.work.resolve("report.json"));
        List<Mutant> all = Mutant.in(new ObjectMapper().readTree(report.toFile()));
        List<Mutant> chosen = Sample.of(all, tool.settings);
        if (chosen.isEmpty()) {
            throw new IOException("The sample holds no mutant, so there is nothing to compare. See " + report);
        }

        Findings findings = new Findings(all);
        for (Mutant mutant : chosen) {
            int builds = oracle.builds();
            findings.add(mutant, oracle.answers(mutant, 1));
            if (findings.disagrees(mutant)) {
                findings.add(mutant, oracle.answers(mutant, TRIES));
            }
            if (oracle.builds() > builds) {
                System.out.printf(
                        "%d/%d %s (%s.log)%n",
                        chosen.indexOf(mutant) + 1, chosen.size(), findings.describe(mutant), Oracle.log(mutant));
            }
        }
        if (tool.settings.triesAll()) {
            findings.printMethods(System.out);
        }
        findings.print(System.out);
        System.out.printf(
                "%nmutcrap %s with the build. Builds with a mutant in this run: %d%n",
                findings.allAgree() ? "agrees" : "disagrees", oracle.builds());
        return findings.allAgree();
    }
}
