package dev.mutcrap.minion.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.minion.boot.Reads;
import dev.mutcrap.minion.tuned.Touches.Way;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    @TempDir
    Path project;

    private Watch watch;

    @BeforeEach
    void start() {
        Greeting greeting = new Greeting();
        greeting.marks = 6;
        greeting.folders.add(project.toString());
        Marks.prepare(greeting.marks);
        watch = new Watch(greeting, name -> name.startsWith("shop."));
        watch.take(List.of());
    }

    private String path(String name) {
        return project.resolve(name).toString();
    }

    @Test
    void marksAreCountedUntilTheyAreTaken() {
        IntStream.of(5, 0, 5).forEach(Marks::mark);

        Touches touches = watch.take(List.of());

        assertThat(touches.parts).containsExactly(0, 5);
        assertThat(touches.counts).containsExactly(1, 2);
        assertThat(watch.take(List.of()).parts).isEmpty();
    }

    @Test
    void whatAnInitialiserLeadsToIsKeptApartAlsoIfItThrows() {
        Marks.beginInitialiser(1);
        Marks.beginInitialiser(2);
        Marks.mark(3);
        Marks.endInitialiser(1);
        Marks.mark(4);

        Touches touches = watch.take(List.of());

        assertThat(touches.parts).containsExactly(1);
        assertThat(touches.initialisers).containsExactly(new int[] {1, 2, 3}, new int[] {2, 3, 4});
    }

    @Test
    void marksCountAgainOnceTheInitialiserHasEnded() {
        Marks.beginInitialiser(1);
        Marks.endInitialiser(1);
        Marks.mark(2);

        assertThat(watch.take(List.of()).parts).containsExactly(1, 2);
    }

    @Test
    void theMachinesFilesAreLeftOutUnlessTheProjectLiesAmongThem() {
        String jdk = System.getProperty("java.home");
        Stream.of(path("in.txt"), jdk, jdk + File.separator + "release", jdk + "2", project + "-other")
                .forEach(Reads::open);
        Reads.list(project);

        Touches touches = watch.take(List.of(path("out.txt")));

        assertThat(touches.others.get(Way.OPENED)).containsExactlyInAnyOrder(path("in.txt"), jdk + "2");
        assertThat(touches.others.get(Way.LISTED)).containsExactly(project.toString());
        assertThat(touches.others.get(Way.WRITTEN)).containsExactly(path("out.txt"));
    }

    @Test
    void aLookForAClassMattersOnlyWhereOneCouldBeAdded() throws IOException {
        Files.createFile(project.resolve("Present.class"));
        Stream.of("Present.class", "Absent.class", "library/Other.class", "library/a.txt")
                .map(this::path)
                .forEach(Reads::probe);

        assertThat(watch.take(List.of()).others.get(Way.PROBED))
                .containsExactlyInAnyOrder(path("Absent.class"), path("library/a.txt"));
    }

    @Test
    void librariesClassesAndTheAttacherOfMocksAreLeftOut() {
        Stream.of("shop.Cart", "library.Other").forEach(Reads::reflect);
        Reads.start(new String[] {"git", "log"});
        Reads.start(new String[] {"java", "net.bytebuddy.agent.Attacher"});

        Touches touches = watch.take(List.of());

        assertThat(touches.others.get(Way.REFLECTED)).containsExactly("shop.Cart");
        assertThat(touches.others.get(Way.STARTED)).containsExactly("git", "log");
    }
}
