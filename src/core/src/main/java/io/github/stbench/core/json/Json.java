package io.github.stbench.core.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.InputLimits;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The one mapper: records become snake_case objects, and doubles are spelt alike on every JDK. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder(
                    JsonFactory.builder().streamReadConstraints(limits()).build())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            // Python writes a bare NaN, and an answer is stored as it was given.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private static final ObjectWriter ASCII = MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

    private static final ObjectWriter INDENTED = MAPPER.writer(new DefaultPrettyPrinter(
                    Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter(" ", "\n")));

    private Json() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static ObjectNode objectOf(Record value) {
        return MAPPER.valueToTree(value);
    }

    public static ArrayNode array(double... values) {
        ArrayNode array = MAPPER.createArrayNode();
        Arrays.stream(values).forEach(array::add);
        return array;
    }

    /** The items of a list or the values of an object. Jackson's own {@code valueStream} is newer than we may need. */
    public static Stream<JsonNode> values(JsonNode container) {
        return StreamSupport.stream(container.spliterator(), false);
    }

    public static String line(Object value) {
        return text(MAPPER.writer(), value);
    }

    /** The same in ASCII alone, for a reader whose encoding is not known. */
    public static String asciiLine(Object value) {
        return text(ASCII, value);
    }

    /** The content of a {@code .jsonl} file. */
    public static String lines(List<?> values) {
        return values.stream().map(value -> line(value) + "\n").collect(joining());
    }

    public static String document(Object value) {
        return text(INDENTED, value) + "\n";
    }

    private static StreamReadConstraints limits() {
        StreamReadConstraints.Builder limits = StreamReadConstraints.builder()
                .maxStringLength(InputLimits.LINE_BYTES)
                .maxNestingDepth(InputLimits.JSON_DEPTH);
        return (JacksonVersion.countsTokens() ? limits.maxTokenCount(InputLimits.JSON_TOKENS) : limits).build();
    }

    private static String text(ObjectWriter writer, Object value) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
