package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.Messages.TestClass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Each test class's source file, and whether others lean on it. {@code since} follows changed tests by these. */
final class TestClasses {
    private TestClasses() {}

    static List<TestClass> scan(Job job, ClassFiles classes, Sources.Packages packages) {
        Path root = Path.of(job.root);
        Sources sources = new Sources(job.tests.sources, job.code.get(0), packages);
        Map<String, TestClass> tests = new HashMap<>();
        Map<String, List<String>> users = new HashMap<>();
        for (String name : classes.names()) {
            ClassNode type = new ClassNode();
            Remapper mentions = new Remapper(Opcodes.ASM9) {
                @Override
                public String map(String internalName) {
                    String used = internalName.replace('/', '.');
                    if (classes.names().contains(used)) {
                        users.computeIfAbsent(used, unused -> new ArrayList<>()).add(name);
                    }
                    return internalName;
                }
            };
            new ClassReader(classes.bytes(name)).accept(new ClassRemapper(type, mentions), ClassReader.SKIP_FRAMES);
            TestClass test = new TestClass();
            test.name = name;
            test.file = sources.find(name, type.sourceFile)
                    .map(file -> Folders.name(root, file))
                    .orElse(null);
            tests.put(name, test);
        }
        for (TestClass test : tests.values()) {
            test.usedByOthers = users.getOrDefault(test.name, List.of()).stream()
                    .anyMatch(user -> !Objects.equals(tests.get(user).file, test.file));
        }
        return new ArrayList<>(tests.values());
    }
}
