package dev.mutcrap.it.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Checkout;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** One test for each case in {@code fixtures/cases} and {@code fixtures/packs}, or for those that it.case lists. */
class CasesIT {
    @TestFactory
    @Execution(ExecutionMode.CONCURRENT)
    Stream<DynamicNode> cases() throws IOException {
        List<Fixture> chosen = new ArrayList<>();
        for (String name : System.getProperty("it.case", "").split(",", -1)) {
            chosen(name).forEach(chosen::add);
        }
        // A container reads its stream when its turn comes, so the fixtures are built side by side.
        return chosen.stream()
                .map(fixture ->
                        dynamicContainer(fixture.name(), Stream.of(fixture).flatMap(CasesIT::buildAndTest)));
    }

    private static Stream<Fixture> chosen(String name) throws IOException {
        List<Fixture> all = new ArrayList<>(fixturesIn("cases", Fixture::alone));
        all.addAll(fixturesIn("packs", Fixture::pack));
        assertThat(all).extracting(Fixture::name).doesNotHaveDuplicates();
        if (name.isEmpty()) {
            return all.stream();
        }
        String outer = name.replaceFirst("/.*", "");
        assertThat(all).extracting(Fixture::name).as("cases and packs").contains(outer);
        return all.stream().filter(it -> it.name().equals(outer)).map(it -> name.equals(outer) ? it : it.only(name));
    }

    private static List<Fixture> fixturesIn(String folder, Function<Path, Fixture> reader) throws IOException {
        try (Stream<Path> folders = Files.list(Checkout.FIXTURES.resolve(folder))) {
            return folders.filter(Files::isDirectory).sorted().map(reader).collect(Collectors.toList());
        }
    }

    private static Stream<DynamicNode> buildAndTest(Fixture fixture) {
        Results results = Results.of(fixture);
        Map<String, Build> builds = results.builds();
        List<String> runs = fixture.runs().stream().map(run -> run.name).collect(Collectors.toList());
        List<DynamicNode> tests = new ArrayList<>();
        for (Run run : fixture.runs()) {
            String name = fixture.name() + " @" + run.name;
            tests.add(dynamicTest(name, () -> {
                run.whyLeftOut().ifPresent(reason -> abort(name + " is left out: " + reason));
                if (builds.get(run.name).hasReport()) {
                    assertEveryLineExists(name, builds.get(run.name).report(), results.project());
                }
            }));
        }
        if (!builds.isEmpty()) {
            for (Case each : fixture.cases()) {
                tests.add(dynamicTest(each.name, () -> {
                    List<String> failures = each.failures(builds, runs);
                    assertThat(failures)
                            .withFailMessage(
                                    "%s, whose logs are in %s:%n%s",
                                    each.name, results.project().folder().getParent(), String.join("\n", failures))
                            .isEmpty();
                }));
            }
        }
        return tests.stream();
    }

    private static void assertEveryLineExists(String run, Report report, Project project) {
        report.methods().forEach(method -> {
            String name = run + ", " + Report.name(method);
            Path file = project.path(method.path("file").asText());
            assertThat(file).as(name).isRegularFile();
            int lines = Line.all(file).size();
            List<JsonNode> all = method.findValues("line");
            all.add(method.get("lastLine"));
            all.removeIf(JsonNode::isNull);
            assertThat(all).as(name).allMatch(line -> line.asInt() >= 1 && line.asInt() <= lines);
        });
    }
}
