package io.github.stbench.episodes.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@code robo} command. It starts a JVM for each request, so its usual path loads no option parser or object
 * mapper, and links no lambda.
 */
public final class RoboCliMain {
    public static final String SOCKET_PROPERTY = "robo.socket";

    private static final String SUCCESS = "{\"ok\":true,\"result\":";
    private static final int REFUSED = 1;
    private static final int MISUSED = 2;

    private RoboCliMain() {}

    public static void main(String[] arguments) {
        System.exit(run(
                List.of(arguments),
                Path.of(System.getProperty(SOCKET_PROPERTY)),
                new PrintStream(System.out, true, UTF_8),
                new PrintStream(System.err, true, UTF_8)));
    }

    static int run(List<String> arguments, Path socket, PrintStream out, PrintStream err) {
        if (arguments.contains("-h") || arguments.contains("--help") || arguments.indexOf("help") == 0) {
            out.print(RoboManual.usage());
            return 0;
        }
        List<String> words = new ArrayList<>(arguments);
        boolean raw = words.removeAll(List.of("--json"));
        if (words.isEmpty()) {
            err.print(RoboManual.usage());
            return MISUSED;
        }
        try {
            String reply = RoboSocketClient.send(socket, RoboArgumentParser.request(words));
            boolean ok = reply.startsWith(SUCCESS);
            if (raw || ok) {
                out.println(raw ? reply : reply.substring(SUCCESS.length(), reply.length() - 1));
            } else {
                out.println("error: " + error(reply));
            }
            return ok ? 0 : REFUSED;
        } catch (RoboArgumentParser.Misuse e) {
            out.println("error: " + e.getMessage() + "; run `robo help`");
            return MISUSED;
        } catch (IOException e) {
            out.println("error: no episode answers at " + socket + " (" + e.getMessage() + ")");
            return REFUSED;
        }
    }

    private static String error(String reply) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(reply)) {
            while (parser.nextToken() != null) {
                if ("error".equals(parser.currentName())) {
                    return parser.nextTextValue();
                }
            }
            return reply;
        }
    }
}
