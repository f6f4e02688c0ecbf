package io.github.stbench.core.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A file in the Hub's listing.
 *
 * @param hash the SHA-256 of a large file's content, or else git's SHA-1 of the blob
 */
record RemoteFile(String path, long size, String hash) {
    private static final int SHA_256_DIGITS = 64;

    static RemoteFile of(JsonNode entry) {
        JsonNode source = entry.hasNonNull("lfs") ? entry.get("lfs") : entry;
        return new RemoteFile(
                entry.path("path").asText(),
                source.path("size").asLong(),
                source.path("oid").asText());
    }

    boolean matches(byte[] content) {
        try {
            boolean large = hash.length() == SHA_256_DIGITS;
            MessageDigest digest = MessageDigest.getInstance(large ? "SHA-256" : "SHA-1");
            if (!large) {
                digest.update(("blob " + size + "\0").getBytes(UTF_8));
            }
            return content.length == size
                    && HexFormat.of().formatHex(digest.digest(content)).equals(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has both", e);
        }
    }
}
