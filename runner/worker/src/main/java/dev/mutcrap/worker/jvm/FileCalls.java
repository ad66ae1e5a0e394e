package dev.mutcrap.worker.jvm;

import dev.mutcrap.minion.boot.WrittenFiles;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes the JDK's classes tell {@link WrittenFiles} of each file that they write, create or delete. */
final class FileCalls {
    private static final String PATH = "(Ljava/nio/file/Path;";
    private static final String WITH_OPTIONS = PATH + "Ljava/util/Set;";
    private static final String TWO_PATHS = PATH + "Ljava/nio/file/Path;";

    /** Where the class file keeps its major version. */
    private static final int VERSION_AT = 6;

    private static final List<Call> CALLS = List.of(
            new Call("java/io/FileOutputStream", "open(Ljava/lang/String;", 1, null),
            new Call("java/io/RandomAccessFile", "open(Ljava/lang/String;I", 1, Type.INT_TYPE),
            new Call("java/io/File", "createNewFile()", 0, null),
            new Call("java/io/File", "delete()", 0, null),
            new Call("java/io/File", "renameTo(", 1, null),
            new Call("java/nio/channels/FileChannel", "open" + WITH_OPTIONS, 0, Type.getType(Set.class)),
            new Call("java/nio/file/Files", "newByteChannel" + WITH_OPTIONS, 0, Type.getType(Set.class)),
            new Call("java/nio/file/Files", "newOutputStream" + PATH, 0, null),
            new Call("java/nio/file/Files", "delete" + PATH, 0, null),
            new Call("java/nio/file/Files", "deleteIfExists" + PATH, 0, null),
            new Call("java/nio/file/Files", "copy" + TWO_PATHS, 1, null),
            new Call("java/nio/file/Files", "move" + TWO_PATHS, 1, null));

    private static final class Call {
        final String owner;

        /** How the method's name and descriptor begin. */
        final String start;

        /** The local variable that holds the file. */
        final int file;

        /** The type of the next one, if that says whether the file is written. */
        final Type mode;

        Call(String owner, String start, int file, Type mode) {
            this.owner = owner;
            this.start = start;
            this.file = file;
            this.mode = mode;
        }
    }

    private FileCalls() {}

    /** By their internal names. */
    static Set<String> classes() {
        return CALLS.stream().map(call -> call.owner).collect(Collectors.toCollection(TreeSet::new));
    }

    static byte[] addTo(byte[] classFile) {
        // ASM refuses a JDK that is newer than itself, and needs to understand none of this code.
        short version = ByteBuffer.wrap(classFile).getShort(VERSION_AT);
        byte[] known = ByteBuffer.wrap(classFile.clone())
                .putShort(VERSION_AT, (short) Opcodes.V11)
                .array();
        ClassNode type = new ClassNode();
        new ClassReader(known).accept(type, 0);
        for (MethodNode method : type.methods) {
            CALLS.stream()
                    .filter(call -> call.owner.equals(type.name) && (method.name + method.desc).startsWith(call.start))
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
        code.add(new VarInsnNode(Opcodes.ALOAD, call.file));
        if (call.mode != null) {
            code.add(new VarInsnNode(call.mode.getOpcode(Opcodes.ILOAD), call.file + 1));
        }
        String descriptor = "(Ljava/lang/Object;" + (call.mode == null ? "" : call.mode.getDescriptor()) + ")V";
        code.add(
                new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(WrittenFiles.class), "note", descriptor));
        method.instructions.insert(code);
        method.maxStack = Math.max(method.maxStack, 2);
    }
}
