package dev.mutcrap.minion.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Agent;
import java.io.IOException;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassesTest {
    private static final byte[] COMPILED = {1};
    private static final byte[] INSTRUMENTED = {1, 2};
    private static final byte[] MUTATED = {1, 2, 3};
    private static final String CART = Cart.class.getName().replace('.', '/');
    private static final String TILL = Till.class.getName().replace('.', '/');
    private static final String STRING = "java/lang/String";

    interface Cart {}

    interface Till {}

    /** What the JVM was asked to redefine, as each class's simple name and the length of its bytes. */
    private final List<String> redefined = new ArrayList<>();

    private Path folder;
    private ZipFile archive;
    private Classes classes;

    private ZipFile archiveOf(byte[] bytes, String... names) throws IOException {
        Path file = Files.createTempFile(folder, "instrumented", ".zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : names) {
                ZipEntry entry = new ZipEntry(name);
                entry.setComment(Classes.checksum(COMPILED));
                zip.putNextEntry(entry);
                zip.write(bytes);
            }
        }
        return new ZipFile(file.toFile());
    }

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary;
        archive = archiveOf(INSTRUMENTED, CART, STRING);
        classes = new Classes(archive);
        InvocationHandler jvm = (proxy, method, arguments) -> {
            if (method.getName().equals("getAllLoadedClasses")) {
                return new Class<?>[] {String.class, Cart.class, Till.class};
            }
            for (ClassDefinition it : (ClassDefinition[]) arguments[0]) {
                redefined.add(it.getDefinitionClass().getSimpleName() + " " + it.getDefinitionClassFile().length);
            }
            return null;
        };
        Agent.instrumentation = (Instrumentation)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Instrumentation.class}, jvm);
    }

    @AfterEach
    void close() throws IOException {
        Agent.instrumentation = null;
        archive.close();
    }

    private byte[] load(String name, byte[] bytes) {
        return classes.transform(null, name, null, null, bytes);
    }

    @Test
    void anotherClassOfTheSameNameIsLeftAsItIs() {
        assertThat(load(CART, COMPILED)).isEqualTo(INSTRUMENTED);
        assertThat(load(CART, new byte[] {3})).isNull();
        assertThat(load(TILL, COMPILED)).isNull();
    }

    @Test
    void oneClassAtATimeHoldsMutantsInEveryClassLoader() {
        assertThat(classes.define(CART, MUTATED)).isTrue();
        assertThat(load(CART, COMPILED)).isEqualTo(MUTATED);

        assertThat(classes.define(TILL, MUTATED)).isTrue();
        assertThat(load(CART, COMPILED)).isEqualTo(INSTRUMENTED);
        assertThat(redefined).containsExactly("Cart 3", "Cart 2", "Till 3");
    }

    @Test
    void aClassThatCannotBeLoadedIsRefused() {
        assertThat(classes.define("no/Such", MUTATED)).isFalse();
        assertThat(load("no/Such", COMPILED)).isNull();
    }

    @Test
    void anotherArchiveRedefinesTheLoadedClassesThatDiffer() throws IOException {
        try (ZipFile same = archiveOf(INSTRUMENTED, CART, STRING);
                ZipFile other = archiveOf(MUTATED, CART)) {
            assertThat(classes.convert(same)).isTrue();
            assertThat(redefined).isEmpty();

            assertThat(classes.convert(other)).isTrue();
            assertThat(redefined).containsExactly("Cart 3");
            assertThat(load(CART, COMPILED)).isEqualTo(MUTATED);
        }
    }

    @Test
    void aClassOfAnotherLoaderCannotBeConverted() throws IOException {
        try (ZipFile other = archiveOf(MUTATED, CART, STRING)) {
            assertThat(classes.convert(other)).isFalse();
            assertThat(redefined).isEmpty();
        }
    }
}
