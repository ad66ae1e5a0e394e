package dev.mutcrap.worker.reuse;

import dev.mutcrap.worker.MadeUpModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The parts of a module with the classes of {@link Shop}. */
abstract class PartsTestBase {
    MadeUpModule module;
    Parts parts;
    Code code;
    Surroundings surroundings;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        module = new MadeUpModule(folder, Shop.ALL);
        read();
    }

    /** As a new run does. */
    void read() throws IOException {
        BuildClasses build = new BuildClasses(module.job, List.of(module.suite));
        parts = new Parts();
        code = new Code(parts, build.classes);
        surroundings = new Surroundings(module.job, parts, code, build, new Places(module.job));
    }

    /** Without what all names of the shop's classes begin with. */
    List<String> names(Collection<Integer> numbers) {
        return numbers.stream()
                .map(part -> parts.get(part)
                        .name
                        .replace(Shop.class.getName() + "$", "")
                        .replaceFirst("\\(.*", ""))
                .collect(Collectors.toList());
    }

    int part(String name) {
        return IntStream.range(0, parts.count())
                .filter(part -> names(List.of(part)).contains(name))
                .findFirst()
                .orElseThrow();
    }
}
