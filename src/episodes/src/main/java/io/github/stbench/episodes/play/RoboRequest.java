package io.github.stbench.episodes.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.RoboException;
import java.util.List;
import java.util.stream.DoubleStream;

/** A request whose fields are all known and of the right type. Whatever else is wrong with one is refused on reading. */
record RoboRequest(RoboOperation operation, JsonNode fields) {
    private static final ObjectReader STRICT = Json.MAPPER
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);

    static RoboRequest parse(String line) {
        if (line.getBytes(UTF_8).length > RequestDispatcher.MAX_REQUEST_BYTES) {
            throw new RoboException(
                    "a request may have " + (RequestDispatcher.MAX_REQUEST_BYTES >> 10) + " KiB at most");
        }
        try {
            return of(STRICT.readTree(line));
        } catch (JsonProcessingException e) {
            throw new RoboException(
                    "the request is not valid JSON (" + Text.oneLine(e.getOriginalMessage(), 120) + ")");
        }
    }

    private static RoboRequest of(JsonNode json) {
        if (!json.path("op").isTextual()) {
            throw new RoboException("a request is one JSON object on one line, such as {\"op\":\"observe\"}");
        }
        RoboOperation operation;
        try {
            operation = OptionValueParser.pick(
                    "op", json.get("op").textValue(), List.of(RoboOperation.values()), RoboOperation::op);
        } catch (BadInputException e) {
            throw new RoboException(String.valueOf(e.getMessage()));
        }
        RoboRequest request = new RoboRequest(operation, json);
        List<String> names =
                operation.parameters().stream().map(RequestParameter::name).toList();
        json.fieldNames().forEachRemaining(key -> {
            if (!key.equals("op") && !names.contains(key)) {
                throw new RoboException(operation.op() + " has no field \"" + Text.oneLine(key, 80) + "\""
                        + OptionValueParser.hint(key, names));
            }
        });
        operation.parameters().forEach(request::requireType);
        return request;
    }

    boolean has(String name) {
        return fields.hasNonNull(name);
    }

    String text(String name, String usual) {
        return has(name) ? fields.get(name).textValue() : usual;
    }

    int integer(String name, int usual, int least, int most) {
        return (int) number(name, usual, least, most);
    }

    double number(String name, double usual, long least, long most) {
        double value = has(name) ? fields.get(name).doubleValue() : usual;
        require(name, value >= least && value <= most, "from " + least + " to " + most);
        return value;
    }

    double[] numbers(String name, int fewest, int most, int limit) {
        double[] values =
                Json.values(fields.get(name)).mapToDouble(JsonNode::doubleValue).toArray();
        require(name, values.length >= fewest && values.length <= most, fewest + " to " + most + " numbers");
        require(
                name,
                DoubleStream.of(values).allMatch(value -> Math.abs(value) <= limit),
                "numbers from " + -limit + " to " + limit);
        return values;
    }

    void require(String name, boolean holds, String expected) {
        if (!holds) {
            throw new RoboException("\"" + name + "\" must be " + expected
                    + (has(name) ? ", not " + Text.oneLine(Json.line(fields.get(name)), 80) : ", and is missing"));
        }
    }

    private void requireType(RequestParameter parameter) {
        String name = parameter.name();
        if (!has(name) && !parameter.required()) {
            return;
        }
        JsonNode value = fields.path(name);
        switch (parameter.type()) {
            case FLAG -> require(name, value.isBoolean(), "true or false");
            case INTEGER -> require(name, isFinite(value) && value.canConvertToExactIntegral(), "a whole number");
            case NUMBER -> require(name, isFinite(value), "a finite number");
            case NUMBERS ->
                require(
                        name,
                        value.isArray() && Json.values(value).allMatch(RoboRequest::isFinite),
                        "a list of finite numbers");
            case TEXT -> require(name, value.isTextual(), "text");
        }
    }

    private static boolean isFinite(JsonNode value) {
        return value.isNumber() && Double.isFinite(value.doubleValue());
    }
}
