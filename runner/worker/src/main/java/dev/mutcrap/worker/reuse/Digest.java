package dev.mutcrap.worker.reuse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;

/** 120 bits of SHA-256, of pieces that cannot run into each other. */
final class Digest {
    private static final int BYTES = 15;

    private final MessageDigest hash;

    Digest() {
        try {
            hash = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    static String of(Iterable<?> pieces) {
        Digest digest = new Digest();
        pieces.forEach(digest::add);
        return digest.end();
    }

    Digest add(Object text) {
        return add(String.valueOf(text).getBytes(UTF_8));
    }

    Digest add(byte[] bytes) {
        hash.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        hash.update(bytes);
        return this;
    }

    Digest addContent(Path file) throws IOException {
        try (OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), hash)) {
            return add(Files.copy(file, out));
        }
    }

    String end() {
        return Base64.getEncoder().encodeToString(Arrays.copyOf(hash.digest(), BYTES));
    }
}
