package io.github.stbench.core.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.UserPath;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The token for the Hub, looked for where its own client looks.
 *
 * @param source for messages, which never hold the token
 * @param isStored whether it is a login that was saved, and may long have expired, rather than one that was given
 */
record HubToken(String secret, String source, boolean isStored) {
    private static final int LONGEST_FILE = 64 << 10;

    HubToken {
        if (!secret.matches("\\p{Graph}+")) {
            throw new BadInputException(source + " holds spaces or other characters that no token has; copy it again");
        }
    }

    static Optional<HubToken> find(Map<String, String> environment) {
        return Stream.of("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN")
                .flatMap(name -> value(environment, name).map(secret -> new HubToken(secret, name, false)).stream())
                .findFirst()
                .or(() -> isOn(environment, "HF_HUB_DISABLE_IMPLICIT_TOKEN")
                        ? Optional.empty()
                        : file(environment).flatMap(HubToken::read));
    }

    /** As the Hub's client reads a switch. */
    static boolean isOn(Map<String, String> environment, String name) {
        return value(environment, name)
                .filter(text -> text.matches("(?i)1|on|yes|true"))
                .isPresent();
    }

    @Override
    public String toString() {
        return source;
    }

    /** Where {@code hf auth login} saves it. */
    private static Optional<Path> file(Map<String, String> environment) {
        Function<String, Optional<Path>> path = name -> value(environment, name).map(UserPath::of);
        Optional<Path> cache = path.apply("XDG_CACHE_HOME")
                .or(() -> path.apply(File.separatorChar == '/' ? "HOME" : "USERPROFILE")
                        .map(home -> home.resolve(".cache")));
        Optional<Path> home = path.apply("HF_HOME").or(() -> cache.map(folder -> folder.resolve("huggingface")));
        return path.apply("HF_TOKEN_PATH").or(() -> home.map(folder -> folder.resolve("token")));
    }

    /** The dataset is public, so a file that cannot be read is no obstacle. */
    private static Optional<HubToken> read(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            return Optional.of(new String(content.readNBytes(LONGEST_FILE), ISO_8859_1).strip())
                    .filter(secret -> !secret.isEmpty())
                    .map(secret -> new HubToken(secret, file.toString(), true));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    /** Empty if the variable is unset or blank. */
    static Optional<String> value(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(text -> !text.isEmpty());
    }
}
