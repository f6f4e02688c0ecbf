package io.github.stbench.core.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads JSON files. The parser takes bytes, so a BOM, CRLF and blank lines need no care here. */
public final class JsonFiles {
    private JsonFiles() {}

    /** The one object of a {@code .json} file. */
    public static LocatedJson document(Path file) {
        List<LocatedJson> objects = lines(file);
        if (objects.size() != 1) {
            throw problem(file, 1, "expected one JSON object, found " + objects.size());
        }
        return objects.get(0);
    }

    public static Optional<LocatedJson> documentIfExists(Path file) {
        return Optional.of(file).filter(Files::exists).map(JsonFiles::document);
    }

    public static List<LocatedJson> lines(Path file) {
        List<LocatedJson> objects = new ArrayList<>();
        try (JsonParser parser = open(file)) {
            int began = 0;
            try {
                while (parser.nextToken() != null) {
                    began = parser.currentTokenLocation().getLineNr();
                    long offset = parser.currentTokenLocation().getByteOffset();
                    objects.add(new LocatedJson(parser.readValueAsTree(), file, began).asObject());
                    if (isJsonl(file) && parser.currentLocation().getByteOffset() - offset > InputLimits.LINE_BYTES) {
                        throw problem(
                                file,
                                began,
                                "the line is longer than the limit of " + InputLimits.text(InputLimits.LINE_BYTES));
                    }
                    began = 0;
                }
            } catch (StreamConstraintsException e) {
                throw problem(
                        file,
                        parser.currentLocation().getLineNr(),
                        "over a limit: " + e.getOriginalMessage().replaceAll(", from `[^`]*`", ""));
            } catch (JsonProcessingException e) {
                // A cut line is noticed only on the next one, so blame the line its object began on.
                boolean blameStart = began > 0 && isJsonl(file);
                JsonLocation noticed = requireNonNullElse(e.getLocation(), parser.currentLocation());
                boolean cut = e instanceof JsonEOFException || (blameStart && noticed.getLineNr() > began);
                String cause = cut
                        ? "the JSON is cut short"
                        : "not valid JSON (" + Text.oneLine(e.getOriginalMessage(), 120) + ")";
                throw problem(
                        file, blameStart ? began : noticed.getLineNr(), cause + "; restore the file or fetch it again");
            }
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
        return objects;
    }

    /** The one object of a file that a person types, in which a repeated key is a slip. */
    public static LocatedJson typedDocument(Path file) {
        LocatedJson document = document(file);
        try (JsonParser parser = open(file)) {
            Set<JsonPointer> keys = new HashSet<>();
            while (parser.nextToken() != null) {
                if (parser.currentToken() == JsonToken.FIELD_NAME
                        && !keys.add(parser.getParsingContext().pathAsPointer())) {
                    throw problem(
                            file,
                            parser.currentTokenLocation().getLineNr(),
                            "\"" + Text.oneLine(parser.currentName(), 80) + "\" is given twice; keep one");
                }
            }
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
        return document;
    }

    /** Whether a {@code .jsonl} file has no rows. */
    public static boolean isBlank(Path file) {
        try (JsonParser parser = open(file)) {
            return parser.nextToken() == null;
        } catch (JsonProcessingException e) {
            return false; // Reading its rows will say what is wrong with them.
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    /** One JSON value that came from elsewhere; {@code origin} names it in errors. */
    public static LocatedJson parse(byte[] json, Path origin) {
        try {
            return of(Json.MAPPER.readTree(json), origin);
        } catch (IOException e) {
            throw problem(origin, 1, "not valid JSON (" + Text.oneLine(String.valueOf(e.getMessage()), 120) + ")");
        }
    }

    public static LocatedJson of(JsonNode node, Path origin) {
        return new LocatedJson(node, origin, 1);
    }

    static BadInputException problem(Path file, int line, String cause) {
        return new BadInputException(file + ":" + line + ": " + cause);
    }

    /** The line of a value, found by reading again: only an error needs it. */
    static int lineOf(Path file, int objectLine, JsonPointer pointer) {
        try (JsonParser parser = open(file)) {
            while (parser.nextToken() != null) {
                int line = parser.currentTokenLocation().getLineNr();
                if (line >= objectLine
                        && parser.getParsingContext().pathAsPointer().equals(pointer)) {
                    return line;
                }
            }
            return objectLine;
        } catch (IOException e) {
            return objectLine;
        }
    }

    private static JsonParser open(Path file) throws IOException {
        InputLimits.requireAtMost(file, InputLimits.JSON_FILE_BYTES);
        // Jackson looks for a BOM only in four bytes or more; an empty file saved with one has three.
        return Json.MAPPER.createParser(
                new SequenceInputStream(Files.newInputStream(file), new ByteArrayInputStream(new byte[] {' '})));
    }

    private static boolean isJsonl(Path file) {
        return file.toString().endsWith(".jsonl");
    }
}
