package io.github.stbench.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The conformance data, and ways to spoil a copy of it. */
public final class Conformance {
    public static final Path FOLDER = Path.of("src/test/resources/conformance").toAbsolutePath();
    public static final Path DATASET = FOLDER.resolve("official-layout");

    /** One task from keyframe 7 on; three questions at step 4 and one at the end. */
    public static final String SHORT_CASE = "4d3ff510e1759a3c";

    public static final String ITS_SHIFT = "04380841e33e1263";

    private Conformance() {}

    public static CaseInfo info(String id) {
        return CaseIndex.read(DATASET).stream()
                .filter(info -> info.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static Path copyDataset(Path target) throws IOException {
        try (Stream<Path> tree = Files.walk(DATASET)) {
            for (Path source : tree.toList()) {
                Files.copy(
                        source,
                        target.resolve(DATASET.relativize(source).toString()),
                        StandardCopyOption.REPLACE_EXISTING);
            }
        }
        return target;
    }

    public static void edit(Path file, UnaryOperator<String> change) throws IOException {
        Files.writeString(file, change.apply(Files.readString(file)));
    }

    /** Keys, strings and list order exactly; numbers to within 1e-9. */
    public static void assertAgrees(Object actual, JsonNode expected) {
        JsonNode tree = Json.MAPPER.valueToTree(actual);
        assertAgrees("", tree == null ? NullNode.getInstance() : tree, expected);
    }

    private static void assertAgrees(String path, JsonNode actual, JsonNode expected) {
        if (expected.isObject()) {
            assertThat(actual.fieldNames())
                    .toIterable()
                    .as(path)
                    .containsExactlyInAnyOrderElementsOf(expected::fieldNames);
            expected.forEachEntry((key, value) -> assertAgrees(path + "/" + key, actual.get(key), value));
        } else if (expected.isArray()) {
            assertThat(actual.size()).as(path).isEqualTo(expected.size());
            IntStream.range(0, expected.size())
                    .forEach(i -> assertAgrees(path + "/" + i, actual.get(i), expected.get(i)));
        } else if (expected.isNumber()) {
            assertThat(actual).as(path).isInstanceOf(NumericNode.class);
            assertThat(actual.doubleValue()).as(path).isCloseTo(expected.doubleValue(), within(1e-9));
        } else {
            assertThat(actual.toString()).as(path).isEqualTo(expected.toString());
        }
    }
}
