package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.Reads;
import dev.mutcrap.minion.boot.WrittenFiles;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes the JDK's classes tell {@link WrittenFiles} of each file that they write, create or delete, and {@link Reads} of what they read. */
final class JdkCalls {
    private static final String FILE = "java/io/File";
    private static final String FILES = "java/nio/file/Files";
    private static final String CHANNEL = "java/nio/channels/FileChannel";
    private static final String RANDOM = "java/io/RandomAccessFile";
    private static final String ENVIRONMENT = "java/lang/ProcessEnvironment";
    private static final String NAME = "(Ljava/lang/String;";
    private static final String PATH = "(Ljava/nio/file/Path;";
    private static final String WITH_OPTIONS = PATH + "Ljava/util/Set;";
    private static final String TWO_PATHS = PATH + "Ljava/nio/file/Path;";

    /** Where the class file keeps its major version. */
    private static final int VERSION_AT = 6;

    private static final List<Call> WRITES = List.of(
            write("java/io/FileOutputStream", 1, null, "open" + NAME),
            write(RANDOM, 1, Type.INT_TYPE, "open" + NAME + "I"),
            write(FILE, 0, null, "createNewFile()", "delete()"),
            write(FILE, 1, null, "renameTo("),
            write(CHANNEL, 0, Type.getType(Set.class), "open" + WITH_OPTIONS),
            write(FILES, 0, Type.getType(Set.class), "newByteChannel" + WITH_OPTIONS),
            write(FILES, 0, null, "newOutputStream" + PATH, "delete" + PATH, "deleteIfExists" + PATH),
            write(FILES, 1, null, "copy" + TWO_PATHS, "move" + TWO_PATHS));

    private static final List<Call> READS = List.of(
            read("open", "java/io/FileInputStream", 1, "open" + NAME),
            read("open", RANDOM, 1, "open" + NAME + "I"),
            read("open", CHANNEL, 0, "open" + WITH_OPTIONS),
            read("open", "java/nio/channels/AsynchronousFileChannel", 0, "open" + WITH_OPTIONS),
            read("open", FILES, 0, "newInputStream" + PATH, "newByteChannel" + WITH_OPTIONS, "copy" + TWO_PATHS),
            read("probe", FILE, 0, "exists()", "isFile()", "isDirectory()", "length()", "canRead()"),
            read(
                    "probe",
                    FILES,
                    0,
                    "exists(",
                    "notExists(",
                    "isRegularFile(",
                    "isDirectory(",
                    "isReadable(",
                    "readAttributes("),
            read("make", FILE, 0, "mkdir()", "mkdirs()"),
            read("make", FILES, 0, "createDirectory(", "createDirectories("),
            read("list", FILE, 0, "list()", "normalizedList()"),
            read("list", FILES, 0, "newDirectoryStream("),
            read("connect", "sun/net/www/protocol/jar/JarURLConnection", 0, "connect()"),
            read("variable", ENVIRONMENT, 0, "getenv" + NAME),
            // The map of all variables is one of these classes on Windows, and the other elsewhere.
            read("variable", ENVIRONMENT, 1, "get(", "containsKey("),
            read("variable", ENVIRONMENT + "$StringEnvironment", 1, "get(", "containsKey("),
            read(
                    "reflect",
                    "java/lang/Class",
                    0,
                    "forName" + NAME,
                    "privateGet",
                    "annotationData()",
                    "getDeclaredClasses()",
                    "getRecordComponents()"),
            read("reflect", "java/lang/invoke/MethodHandles$Lookup", 2, "resolveOrFail(BLjava/lang/Class;"),
            // It reflects once and keeps the result, which would make every test rest on a class that one has
            // serialised.
            read("reflect", "java/io/ObjectStreamClass", 0, "lookup(Ljava/lang/Class;Z"),
            read("start", "java/lang/ProcessImpl", 0, "start([Ljava/lang/String;"));

    private static final class Call {
        String owner;

        /** How the names and descriptors of its methods begin. */
        List<String> starts;

        /** The local variable that holds the argument. */
        int variable;

        /** The type of the next one, if that says whether a file is written. */
        Type mode;

        Class<?> listener;
        String method;
    }

    private final List<Call> calls = new ArrayList<>(WRITES);

    JdkCalls(boolean withReads) {
        if (withReads) {
            calls.addAll(READS);
        }
    }

    private static Call write(String owner, int variable, Type mode, String... starts) {
        Call call = read("note", owner, variable, starts);
        call.mode = mode;
        call.listener = WrittenFiles.class;
        return call;
    }

    private static Call read(String method, String owner, int variable, String... starts) {
        Call call = new Call();
        call.owner = owner;
        call.starts = List.of(starts);
        call.variable = variable;
        call.listener = Reads.class;
        call.method = method;
        return call;
    }

    /** By their internal names. */
    Set<String> classes() {
        return calls.stream().map(call -> call.owner).collect(Collectors.toCollection(TreeSet::new));
    }

    byte[] addTo(byte[] classFile) {
        // ASM refuses a JDK that is newer than itself, and needs to understand none of this code.
        short version = ByteBuffer.wrap(classFile).getShort(VERSION_AT);
        byte[] known = ByteBuffer.wrap(classFile.clone())
                .putShort(VERSION_AT, (short) Opcodes.V11)
                .array();
        ClassNode type = new ClassNode();
        new ClassReader(known).accept(type, 0);
        for (MethodNode method : type.methods) {
            calls.stream()
                    .filter(call -> call.owner.equals(type.name)
                            && call.starts.stream().anyMatch((method.name + method.desc)::startsWith))
                    .forEach(call -> add(call, method));
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return ByteBuffer.wrap(writer.toByteArray())
                .putShort(VERSION_AT, version)
                .array();
    }

    private static void add(Call call, MethodNode method) {
        InsnList code = new InsnList();
        code.add(new VarInsnNode(Opcodes.ALOAD, call.variable));
        if (call.mode != null) {
            code.add(new VarInsnNode(call.mode.getOpcode(Opcodes.ILOAD), call.variable + 1));
        } else if (call.owner.equals(FILE) && call.listener == Reads.class) {
            // Asking a spy for its path would count as an interaction with it.
            code.add(new FieldInsnNode(Opcodes.GETFIELD, FILE, "path", "Ljava/lang/String;"));
        }
        String descriptor = "(Ljava/lang/Object;" + (call.mode == null ? "" : call.mode.getDescriptor()) + ")V";
        code.add(
                new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(call.listener), call.method, descriptor));
        method.instructions.insert(code);
        method.maxStack = Math.max(method.maxStack, 2);
    }
}
