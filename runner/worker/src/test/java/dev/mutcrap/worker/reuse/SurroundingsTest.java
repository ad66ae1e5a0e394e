package dev.mutcrap.worker.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Touches.Way;
import dev.mutcrap.worker.MadeUpModule;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurroundingsTest extends PartsTestBase {
    private static final String CART = MadeUpModule.nameOf(Shop.Cart.class) + ".class";
    private static final String EVERYTHING = "the build's classes and resources, which a test may have used unseen";

    private List<String> of(Way way, String item) {
        return names(surroundings.of(way, item));
    }

    @Test
    void variablesReflectionAndProcessesHaveTheirOwnParts() {
        assertThat(of(Way.VARIABLE, "HOME")).containsExactly("the variable HOME");
        assertThat(of(Way.REFLECTED, Shop.Cart.class.getName())).containsExactly("the declarations of Cart");
        assertThat(of(Way.STARTED, "git")).containsExactly(EVERYTHING);
    }

    @Test
    void filesAndFoldersGoByTheirPlaceInTheProject() throws IOException {
        module.suite.classpath.add(module.write("library.jar", ""));
        read();

        assertThat(of(Way.OPENED, module.path("data/a.txt"))).containsExactly("the file $ROOT/data/a.txt");
        assertThat(of(Way.OPENED, module.path("target/classes/a.txt")))
                .containsExactly("the file $ROOT/target/classes/a.txt");
        assertThat(of(Way.LISTED, module.path("data"))).containsExactly("the list of files in $ROOT/data");
        assertThat(of(Way.OPENED, module.path("library.jar"))).isEmpty();
        assertThat(of(Way.OPENED, module.path("target/work/pit.log"))).isEmpty();
        assertThat(of(Way.PROBED, module.classes.toString())).isEmpty();
        assertThat(of(Way.OPENED, module.classes.toString())).isEmpty();
    }

    @Test
    void aClassFileMattersAsFarAsItIsLookedAt() {
        String file = module.classes.resolve(CART).toString();

        assertThat(of(Way.PROBED, file)).isEmpty();
        assertThat(of(Way.SCANNED, file)).containsExactly("the declarations of Cart");
        assertThat(of(Way.OPENED, file)).containsExactly("the class Cart");
        assertThat(of(Way.WRITTEN, file)).singleElement().asString().startsWith("the file ");
        assertThat(of(Way.PROBED, module.path("target/classes/a/Absent.class")))
                .containsExactly("the declarations of a.Absent");
    }

    @Test
    void soDoesOneInAJarOfTheBuild() throws IOException {
        module.suite.classpath.add(
                module.writeJar("target/own.jar", Map.of(CART, MadeUpModule.bytesOf(Shop.Cart.class))));
        read();
        String own = "jar:" + new File(module.path("target/own.jar")).toURI();

        assertThat(of(Way.OPENED, own + "!/" + CART)).containsExactly("the class Cart");
        assertThat(of(Way.OPENED, own + "!/")).containsExactly("the list of files in $ROOT/target/own.jar");
        assertThat(of(Way.OPENED, own + "!/shop/")).containsExactly("the list of files in $ROOT/target/own.jar");
        assertThat(of(Way.OPENED, module.path("target/own.jar"))).containsExactly(EVERYTHING);
        assertThat(List.of(own, own + "!/a.txt", own.replace("own.jar", "library.jar") + "!/" + CART, "jar:no file!/a"))
                .allMatch(url -> of(Way.OPENED, url).isEmpty());
    }

    @Test
    void aLaterRunDigestsWhatAnEarlierOneKnewByName() throws IOException {
        module.write("data/a.txt", "one");
        List<Integer> known = Stream.of(
                        surroundings.of(Way.OPENED, module.path("data/a.txt")),
                        surroundings.of(Way.LISTED, module.path("data")),
                        surroundings.of(Way.VARIABLE, "PATH"),
                        surroundings.of(Way.PROBED, module.path("target/classes/Absent.class")),
                        surroundings.of(Way.STARTED, "git"))
                .flatMap(List::stream)
                .collect(Collectors.toList());
        Parts earlier = parts;
        module.write("data/a.txt", "two");
        read();

        known.forEach(part -> surroundings.addKnown(earlier.get(part).name));
        surroundings.addKnown("a.Gone.method()V");

        assertThat(parts.count()).isEqualTo(earlier.count());
        assertThat(known)
                .map(part -> parts.get(part).name)
                .isEqualTo(known.stream().map(part -> earlier.get(part).name).collect(Collectors.toList()));
        assertThat(known)
                .map(part -> parts.get(part).digest.equals(earlier.get(part).digest))
                .containsExactly(false, true, true, true, true);
    }

    private String digestOf(Way way, String path) throws IOException {
        read();
        return parts.get(surroundings.of(way, module.path(path)).get(0)).digest;
    }

    @Test
    void aScannerOfAJarRestsOnTheDeclarationsOfAllClasses() throws IOException {
        module.suite.classpath.add(module.writeJar("target/own.jar", Map.of("A.class", new byte[] {1})));
        String first = digestOf(Way.SCANNED, "target/own.jar");
        String name = of(Way.SCANNED, module.path("target/own.jar")).get(0);
        module.write("target/classes/a.txt", "a resource");
        assertThat(digestOf(Way.SCANNED, "target/own.jar")).isEqualTo(first);

        module.writeJar("target/own.jar", Map.of("B.class", new byte[] {1}));
        read();
        surroundings.addKnown(name);
        assertThat(parts.get(parts.find(name)).digest).isNotEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({
        "git.properties, git.commit.id.abbrev=, true",
        "git.properties, git.dirty=, true",
        "git.properties, git.build.time=, true",
        "git.properties, git.build.version=, false",
        "git.properties, git.remote.url=, false",
        "META-INF/build-info.properties, '#', true",
        "META-INF/build-info.properties, build.time=, true",
        "META-INF/build-info.properties, build.version=, false",
        "legit.properties, git.dirty=, false"
    })
    void aStampOfTheBuildChangesNothing(String name, String line, boolean isStamp) throws IOException {
        String path = "target/classes/" + name;
        module.write(path, "a=1\n" + line + "1\n");
        String first = digestOf(Way.OPENED, path);
        module.write(path, line + "2\r\na=1");

        assertThat(digestOf(Way.OPENED, path).equals(first)).isEqualTo(isStamp);
    }
}
