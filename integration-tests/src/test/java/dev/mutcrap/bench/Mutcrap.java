package dev.mutcrap.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The Maven plugin that was built from a checkout. */
final class Mutcrap extends Contender {
    private final List<String> arguments = new ArrayList<>();

    Mutcrap(String name, Path checkout, boolean fast, String... options) throws Exception {
        super(name, fast);
        String version =
                Dom.child(Dom.parse(checkout.resolve("pom.xml")), "version").getTextContent();
        arguments.add("dev.mutcrap:mutcrap-maven-plugin:" + version + ":report");
        arguments.add("-Dmutcrap.fast=" + fast);
        arguments.addAll(List.of(options));
    }

    @Override
    void prepare(Subject subject) throws Exception {
        List<String> nothing = new ArrayList<>(arguments);
        nothing.add("-DtargetClasses=none");
        subject.maven("warm-up", nothing);
    }

    @Override
    List<String> arguments() {
        return arguments;
    }

    @Override
    Answers read(Subject subject) throws Exception {
        return new Answers(subject.pitReports(), subject.project.resolve("target/mutcrap/report.json"));
    }
}
