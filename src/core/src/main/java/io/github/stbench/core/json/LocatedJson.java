package io.github.stbench.core.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows where it was read, so that each typed accessor can name file, line and key when it fails. */
public final class LocatedJson {
    private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");

    private final JsonNode node;
    private final Path file;
    private final int objectLine;
    private final @Nullable LocatedJson parent;

    /** The key or index in the parent. Only an error needs the whole path. */
    private final Object step;

    LocatedJson(JsonNode node, Path file, int objectLine) {
        this(node, file, objectLine, null, "");
    }

    private LocatedJson(JsonNode node, Path file, int objectLine, @Nullable LocatedJson parent, Object step) {
        this.node = node;
        this.file = file;
        this.objectLine = objectLine;
        this.parent = parent;
        this.step = step;
    }

    /** Whether the text is a shift, case or question id. Ids become folder names, so nothing else may pass. */
    public static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    public JsonNode node() {
        return node;
    }

    /** The value of a key that must be there. */
    public LocatedJson get(String key) {
        JsonNode value = asObject().node.get(key);
        if (value == null) {
            throw problem("lacks the key \"" + key + "\"");
        }
        return new LocatedJson(value, file, objectLine, this, key);
    }

    /** The value of a key, unless it is absent or null. */
    public Optional<LocatedJson> find(String key) {
        return asObject().node.hasNonNull(key) ? Optional.of(get(key)) : Optional.empty();
    }

    /** This value, unless it is null. */
    public Optional<LocatedJson> nullable() {
        return node.isNull() ? Optional.empty() : Optional.of(this);
    }

    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        asObject().node.fieldNames().forEachRemaining(keys::add);
        return keys;
    }

    /** Refuses any other key. */
    public LocatedJson allowOnly(Collection<String> allowed) {
        for (String key : keys()) {
            get(key).require(allowed.contains(key), "is not a key of this format");
        }
        return this;
    }

    public LocatedJson asObject() {
        return expect(node.isObject(), "a JSON object");
    }

    public List<LocatedJson> list() {
        expect(node.isArray(), "a list");
        LocatedJson[] items = new LocatedJson[node.size()];
        Arrays.setAll(items, i -> new LocatedJson(node.get(i), file, objectLine, this, i));
        return List.of(items);
    }

    public <T> List<T> list(Function<LocatedJson, T> readItem) {
        return list().stream().map(readItem).toList();
    }

    /** The items of a key's list; none if the key is absent or null. */
    public <T> List<T> listOrEmpty(String key, Function<LocatedJson, T> readItem) {
        return find(key).map(items -> items.list(readItem)).orElse(List.of());
    }

    public String text() {
        expect(node.isTextual() && !node.textValue().isEmpty(), "some text");
        return node.textValue();
    }

    public String id() {
        return expect(node.isTextual() && isId(node.textValue()), "an id of 16 lower-case hex digits")
                .text();
    }

    public String oneOf(String... words) {
        return oneOf(List.of(words), word -> word);
    }

    public <E extends Enum<E> & LowerCaseEnum> E oneOf(Class<E> words) {
        return oneOf(List.of(words.getEnumConstants()), word -> word.word());
    }

    public <T> T oneOf(List<T> options, Function<T, String> word) {
        for (T option : options) {
            if (word.apply(option).equals(node.textValue())) {
                return option;
            }
        }
        throw mismatch("one of " + options.stream().map(word).collect(joining(", ")));
    }

    public boolean bool() {
        return expect(node.isBoolean(), "true or false").node.booleanValue();
    }

    public int integer() {
        return expect(node.isInt(), "a whole number").node.intValue();
    }

    /** The version of a file's format, which may be any up to the latest that this release writes. */
    public int formatUpTo(int latest) {
        require(
                integer() <= latest,
                "is " + integer() + ", which is newer than this stbench can read; upgrade stbench");
        return integer();
    }

    public double number() {
        return expect(node.isNumber() && Double.isFinite(node.doubleValue()), "a finite number")
                .node
                .doubleValue();
    }

    public double positive() {
        return expect(number() > 0, "a number above 0").number();
    }

    public double[] numbers(int length) {
        if (!node.isArray() || node.size() != length) {
            throw mismatch("a list of " + length + " numbers");
        }
        double[] numbers = new double[length];
        Arrays.setAll(numbers, i -> new LocatedJson(node.get(i), file, objectLine, this, i).number());
        return numbers;
    }

    /** Binds one of our own records. */
    public <T> T as(Class<T> type) {
        try {
            return Json.MAPPER.treeToValue(node, type);
        } catch (JsonProcessingException e) {
            throw problem("is not what this file should hold (" + Text.oneLine(e.getOriginalMessage(), 200) + ")");
        }
    }

    /** Binds a record strictly. Each of its keys must be there unless it is marked, and other keys are ignored. */
    public <T> T bind(Class<T> type) {
        return RecordBinder.bind(asObject(), type, false);
    }

    /** The same, but refuses any other key. */
    public <T> T bindExactly(Class<T> type) {
        return RecordBinder.bind(asObject(), type, true);
    }

    /** This object, with the keys that it lacks taken from a record. */
    public LocatedJson withDefaults(Object defaults) {
        ObjectNode whole = Json.MAPPER.valueToTree(defaults);
        whole.setAll((ObjectNode) asObject().node);
        return new LocatedJson(whole, file, objectLine, parent, step);
    }

    /** The value at the end of some keys joined by dots. */
    private LocatedJson at(String keys) {
        int dot = keys.indexOf('.');
        if (keys.isEmpty()) {
            return this;
        }
        return dot < 0 || node.has(keys)
                ? get(keys)
                : get(keys.substring(0, dot)).at(keys.substring(dot + 1));
    }

    public LocatedJson expect(boolean holds, String expected) {
        if (!holds) {
            throw mismatch(expected);
        }
        return this;
    }

    public void require(boolean holds, String complaint) {
        if (!holds) {
            throw problem(complaint);
        }
    }

    /** An error about this value. The complaint continues a sentence whose subject is the value's key. */
    public BadInputException problem(String complaint) {
        JsonPointer pointer = pointer();
        String key = Text.oneLine(pointer.toString().replace('/', '.'), 80);
        String subject = key.isEmpty() ? "the entry" : "\"" + key.substring(1) + "\"";
        return JsonFiles.problem(file, JsonFiles.lineOf(file, objectLine, pointer), subject + " " + complaint);
    }

    /** The error for a refusal of one of this object's values. */
    public BadInputException problem(InvalidFieldException refusal) {
        return at(refusal.key()).mismatch(refusal.expected());
    }

    private JsonPointer pointer() {
        return parent == null ? JsonPointer.empty() : parent.pointer().appendProperty(step.toString());
    }

    BadInputException mismatch(String expected) {
        String found = node.isMissingNode() ? "empty" : Text.oneLine(node.toString(), 80);
        return problem("must be " + expected + ", not " + found);
    }
}
