package io.github.stbench.episodes.task;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.questions.geometry.Vec2;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Reads a file that a person typed, in which keys and words may be in any letter case. */
final class CaseInsensitiveFields {
    private static final int MOST_BYTES = 1 << 20;

    private static final ObjectReader STRICT = Json.MAPPER
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);

    private CaseInsensitiveFields() {}

    /** The file's object, with every key, at any depth, in lower case. */
    static LocatedJson document(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            InputLimits.requireAtMost(file, MOST_BYTES);
            return lowerKeys(JsonFiles.of(STRICT.readTree(content), file).asObject());
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new BadInputException(
                    file + ":" + line + ": not valid JSON (" + Text.oneLine(e.getOriginalMessage(), 120) + ")");
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    static String text(LocatedJson typed) {
        return typed.expect(!typed.text().isBlank(), "some text").text();
    }

    static <T> T pick(LocatedJson typed, List<T> options, Function<T, String> word) {
        return options.stream()
                .filter(option ->
                        word.apply(option).equalsIgnoreCase(typed.text().strip()))
                .findFirst()
                .orElseGet(() -> typed.oneOf(options, word));
    }

    static <E extends Enum<E> & LowerCaseEnum> E pick(LocatedJson holder, String key, E usual) {
        List<E> options = List.of(usual.getDeclaringClass().getEnumConstants());
        return holder.find(key)
                .map(typed -> pick(typed, options, option -> option.word()))
                .orElse(usual);
    }

    static Vec2 point(LocatedJson pair) {
        double[] numbers = pair.numbers(2);
        return new Vec2(numbers[0], numbers[1]);
    }

    private static LocatedJson lowerKeys(LocatedJson value) {
        if (value.node().isArray()) {
            value.list().forEach(CaseInsensitiveFields::lowerKeys);
        } else if (value.node() instanceof ObjectNode object) {
            for (String key : value.keys()) {
                String lower = key.toLowerCase(Locale.ROOT);
                lowerKeys(value.get(key)).require(key.equals(lower) || !object.has(lower), "is given twice");
                object.set(lower, object.remove(key));
            }
        }
        return value;
    }
}
