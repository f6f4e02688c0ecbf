package io.github.stbench.core.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Binds JSON to a record without converting or defaulting anything, and words Jackson's complaints for a user. */
final class RecordBinder {
    private static final ObjectMapper STRICT = ((JsonMapper) Json.MAPPER)
            .rebuild()
            .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    private RecordBinder() {}

    static <T> T bind(LocatedJson source, Class<T> type, boolean refuseUnknownKeys) {
        requireFinite(source);
        try (JsonParser parser = source.node().traverse(STRICT)) {
            var reader = STRICT.readerFor(type);
            return (refuseUnknownKeys ? reader.with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES) : reader)
                    .readValue(parser);
        } catch (JsonMappingException e) {
            throw explain(e, locate(source, e.getPath()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where a key is absent, {@link LocatedJson#get} says so. */
    private static LocatedJson locate(LocatedJson source, List<JsonMappingException.Reference> path) {
        LocatedJson value = source;
        for (JsonMappingException.Reference step : path) {
            if (step.getFieldName() != null) {
                value = value.get(step.getFieldName());
            } else if (step.getIndex() >= 0 && step.getIndex() < value.node().size()) {
                value = value.list().get(step.getIndex());
            }
        }
        return value;
    }

    private static BadInputException explain(JsonMappingException failure, LocatedJson value) {
        if (failure.getCause() instanceof InvalidFieldException bad) {
            return value.problem(bad);
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(Object::toString)
                    .sorted()
                    .toList();
            return value.problem(
                    "is not a key of this format" + OptionValueParser.hint(unknown.getPropertyName(), known)
                            + "; the keys here are " + String.join(", ", known));
        }
        if (failure instanceof InvalidNullException) {
            return value.problem("must have a value, not null");
        }
        if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            Class<?> type = mismatch.getTargetType();
            return value.mismatch(describe(inList(mismatch) && type.isArray() ? type.getComponentType() : type));
        }
        return value.problem("cannot be used (" + Text.oneLine(failure.getOriginalMessage(), 200) + ")");
    }

    /** For a bad item of an array, Jackson names the array's type. */
    private static boolean inList(JsonMappingException failure) {
        List<JsonMappingException.Reference> path = failure.getPath();
        return !path.isEmpty() && path.get(path.size() - 1).getFrom() instanceof double[];
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> STRICT.valueToTree(constant).asText())
                    .collect(joining(", ", "one of ", ""));
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return type == double[].class ? "a list of numbers" : "a list";
        }
        return switch (type.getSimpleName()) {
            case "int", "Integer", "long", "Long" -> "a whole number";
            case "double", "Double" -> "a finite number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "some text";
            default -> "a JSON object";
        };
    }

    /** The parser lets NaN through, since an agent's answer may hold one. */
    private static boolean isFinite(JsonNode node) {
        for (JsonNode part : node) {
            if (!isFinite(part)) {
                return false;
            }
        }
        return !node.isDouble() || Double.isFinite(node.doubleValue());
    }

    private static void requireFinite(LocatedJson value) {
        if (isFinite(value.node())) {
            return;
        }
        value.expect(value.node().isContainerNode(), "a finite number");
        (value.node().isArray() ? value.list().stream() : value.keys().stream().map(value::get))
                .forEach(RecordBinder::requireFinite);
    }
}
