package dev.mutcrap.shim.bridge;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Hands one file to the system's loader. */
final class LibraryFile {
    private static final byte[] ELF_64_LITTLE_ENDIAN = {0x7f, 'E', 'L', 'F', 2, 1};
    private static final int ELF_HEADER = 64;
    private static final int SECTION_TABLE_OFFSET = 0x28;
    private static final int SECTION_ENTRY_SIZE = 0x3a;
    private static final int SECTION_COUNT = 0x3c;

    private LibraryFile() {}

    /** Takes an absolute path. An {@link IOException} gives the reason, which may be in the user's language. */
    static void load(File file) throws IOException {
        if (!file.isFile()) {
            throw new IOException("there is no such file");
        }
        if (isCutShort(file)) {
            throw new IOException("the file is cut short");
        }
        try {
            System.load(file.getPath());
        } catch (UnsatisfiedLinkError e) {
            throw new IOException(e.getMessage(), e);
        } catch (IllegalCallerException e) {
            throw new RefusedException(
                    "This JVM denies native access, which mutcrap needs."
                            + " Add --enable-native-access=ALL-UNNAMED to JDK_JAVA_OPTIONS.",
                    e);
        }
    }

    /** Linux maps a truncated library unchecked, and the JVM dies of SIGBUS. The table of sections comes last. */
    static boolean isCutShort(File file) throws IOException {
        byte[] start;
        try (InputStream in = new FileInputStream(file)) {
            start = in.readNBytes(ELF_HEADER);
        }
        if (start.length < ELF_HEADER
                || !Arrays.equals(Arrays.copyOf(start, ELF_64_LITTLE_ENDIAN.length), ELF_64_LITTLE_ENDIAN)) {
            return false;
        }
        ByteBuffer header = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
        long table = (long) header.getChar(SECTION_ENTRY_SIZE) * header.getChar(SECTION_COUNT);
        return header.getLong(SECTION_TABLE_OFFSET) + table > file.length();
    }
}
