package io.github.stbench.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** The hash behind fingerprints, ids and detection keys. */
public final class Sha256 {
    private Sha256() {}

    /** The hash of the parts joined by U+001F, as 64 hex digits. */
    public static String hex(Object... parts) {
        return hexOf(Arrays.stream(parts)
                .map(String::valueOf)
                .collect(joining("\u001f"))
                .getBytes(UTF_8));
    }

    /** Its first 16 digits: the form of every id and fingerprint. */
    public static String id(Object... parts) {
        return hex(parts).substring(0, 16);
    }

    public static String hexOf(byte[] content) {
        return HexFormat.of().formatHex(of(content));
    }

    public static byte[] of(byte[] content) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(content);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
