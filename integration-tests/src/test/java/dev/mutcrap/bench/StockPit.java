package dev.mutcrap.bench;

import static dev.mutcrap.bench.Dom.append;
import static dev.mutcrap.bench.Dom.child;
import static dev.mutcrap.bench.Dom.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Element;

/** PIT's own Maven plugin, in the version that the checkout uses. Its results are scored by {@code mutcrap score}. */
final class StockPit extends Contender {
    private static final String GOAL = "org.pitest:pitest-maven:mutationCoverage";

    private final Path checkout;
    private final Element versions;

    StockPit(Path checkout) throws Exception {
        super("stock PIT", false);
        this.checkout = checkout;
        versions = Dom.parse(checkout.resolve("pom.xml"));
    }

    @Override
    void prepare(Subject subject) throws Exception {
        subject.maven(
                "dependencies", List.of("test-compile", "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list"));
        addTo(subject.project.resolve("pom.xml"), Files.readString(subject.log("dependencies")));
        subject.maven("warm-up", List.of("test-compile", GOAL, "-DskipPitest"));
        // JaCoCo's report gives the complexities.
        Path noCoverage = Files.createFile(subject.work.resolve("empty.exec"));
        String jacoco = "org.jacoco:jacoco-maven-plugin:" + text(versions, "jacoco.version") + ":report";
        subject.maven("jacoco", List.of(jacoco, "-Djacoco.dataFile=" + noCoverage));
    }

    private void addTo(Path file, String dependencies) throws Exception {
        if (Files.readString(file).contains("pitest-maven")) {
            return;
        }
        Element pom = Dom.parse(file);
        Element plugin = artifact(child(child(pom, "build"), "plugins"), "plugin", "pitest-maven", "pit.version");
        if (dependencies.contains("org.junit.platform:")) {
            artifact(child(plugin, "dependencies"), "dependency", "pitest-junit5-plugin", "pit.junit5.version");
        }
        if (dependencies.contains("org.testng:testng:")) {
            artifact(child(plugin, "dependencies"), "dependency", "pitest-testng-plugin", "pit.testng.version");
        }
        TransformerFactory.newInstance()
                .newTransformer()
                .transform(new DOMSource(pom.getOwnerDocument()), new StreamResult(file.toFile()));
    }

    private Element artifact(Element parent, String kind, String name, String versionProperty) {
        Element artifact = append(parent, kind);
        append(artifact, "groupId").setTextContent("org.pitest");
        append(artifact, "artifactId").setTextContent(name);
        append(artifact, "version").setTextContent(text(versions, versionProperty));
        return artifact;
    }

    @Override
    List<String> arguments() {
        return List.of("test-compile", GOAL);
    }

    @Override
    Answers read(Subject subject) throws Exception {
        List<String> score = new ArrayList<>(List.of(
                checkout.resolve("target/release/mutcrap").toString(), "score", "--out", subject.work.toString()));
        subject.options.stream()
                .filter(it -> it.startsWith("-Dmutcrap.limit="))
                .forEach(it -> score.add(it.replace("-Dmutcrap.", "--")));
        subject.run("score", score, Set.of(0, 1, 3));
        Answers scored = new Answers(subject.pitReports(), subject.work.resolve("report.json"));
        // Existing reports do not say what PIT's targets were, so only the classes that it mutated are compared.
        scored.offenders.removeIf(method -> !scored.mutatedClasses.contains(method.substring(0, method.indexOf('#'))));
        return scored;
    }
}
