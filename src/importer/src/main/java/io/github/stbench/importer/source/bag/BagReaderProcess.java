package io.github.stbench.importer.source.bag;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.stbench.bridges.process.StreamTail;
import io.github.stbench.bridges.shim.PythonAgentProgram;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.importer.source.BagOption;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;

final class BagReaderProcess {
    private static final String SCRIPT = "bag_messages.py";
    private static final int NO_ROSBAGS = 3;
    private static final int UNREADABLE = 4;

    /** The largest image with four bytes a pixel, and room for padding. */
    private static final int BLOCK_BYTES = 5 * InputLimits.IMAGE_SIDE * InputLimits.IMAGE_SIDE;

    private final Path bag;
    private final Path python;
    private final Path script;

    BagReaderProcess(Path bag, Optional<String> interpreter, Path scratch) {
        this.bag = bag;
        this.python = locate(interpreter);
        this.script = scratch.resolve(SCRIPT);
        try (InputStream source = requireNonNull(BagReaderProcess.class.getResourceAsStream(SCRIPT))) {
            Files.copy(source, script);
        } catch (IOException e) {
            throw Disk.unwritable(script, e);
        }
    }

    /** Hands over each message of a command's answer, with its data. The script describes the commands. */
    void run(String command, Object request, BiConsumer<BagMessage, byte[]> receiver) {
        try {
            Process process =
                    new ProcessBuilder(python.toString(), "-B", script.toString(), bag.toString(), command).start();
            try {
                StreamTail errors = StreamTail.of(process.getErrorStream());
                boolean whole = send(request, process) && receive(process, receiver);
                int exit = process.waitFor();
                if (exit != 0 || !whole) {
                    throw failure(exit, Text.oneLine(lastLine(errors.toEnd()), 300));
                }
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException e) {
            throw new BadInputException(bag + ": " + python + " could not read it (" + Text.describe(e) + ")", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while reading " + bag, e);
        }
    }

    private Path locate(Optional<String> interpreter) {
        try {
            return PythonAgentProgram.locate(interpreter).executable();
        } catch (BadInputException e) {
            throw new BadInputException(
                    bag + ": reading a bag needs Python 3.10 or later with the rosbags library (python3 -m pip install"
                            + " rosbags), but " + e.getMessage(),
                    e);
        }
    }

    /** False if the script has ended already, which its exit code explains. */
    private static boolean send(Object request, Process process) {
        try (OutputStream input = process.getOutputStream()) {
            input.write(Json.line(request).getBytes(UTF_8));
            return true;
        } catch (IOException ended) {
            return false;
        }
    }

    /** False if the output ends within a message. */
    private boolean receive(Process process, BiConsumer<BagMessage, byte[]> receiver) throws IOException {
        try (var output = new DataInputStream(new BufferedInputStream(process.getInputStream()))) {
            for (output.mark(1); output.read() >= 0; output.mark(1)) {
                output.reset();
                BagMessage message = Json.MAPPER.readValue(block(output), BagMessage.class);
                receiver.accept(message, block(output));
            }
            return true;
        } catch (EOFException cut) {
            return false;
        }
    }

    private byte[] block(DataInputStream output) throws IOException {
        int length = output.readInt();
        if (length < 0 || length > BLOCK_BYTES) {
            throw new BadInputException(bag + ": holds an image over the limit of " + InputLimits.text(BLOCK_BYTES)
                    + "; leave its topic out of the bag");
        }
        byte[] block = new byte[length];
        output.readFully(block);
        return block;
    }

    private BadInputException failure(int exit, String complaint) {
        return new BadInputException(bag + ": "
                + switch (exit) {
                    case NO_ROSBAGS ->
                        "reading a bag needs the rosbags library, which " + python + " lacks (" + complaint
                                + "); install it with " + Text.quoted(python)
                                + " -m pip install rosbags, or name another Python with " + BagOption.PYTHON.flag();
                    case UNREADABLE ->
                        "the bag is cut short, damaged or not in a ROS format (" + complaint
                                + "); copy it again. If its recorder was killed, mend it with rosbag reindex, ros2 bag"
                                + " reindex or mcap recover.";
                    default -> python + " ended with code " + exit + " while reading it (" + complaint + ")";
                });
    }

    private static String lastLine(String text) {
        return text.strip().lines().reduce("", (earlier, later) -> later);
    }
}
