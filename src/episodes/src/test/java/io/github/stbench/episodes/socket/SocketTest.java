package io.github.stbench.episodes.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.bridges.process.UnixSocketServer;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.play.RequestDispatcher;
import io.github.stbench.episodes.play.SnapshotStore;
import io.github.stbench.episodes.run.Arena;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SocketTest {
    private final Episode episode = new Episode(Arena.bakeoff(1));

    private BrainWorkspace workspace;
    private RequestDispatcher dispatcher;
    private UnixSocketServer server;

    private record Exit(int code, String out, String err) {}

    @BeforeEach
    void listen() throws IOException {
        workspace = BrainWorkspace.create(episode.task());
        dispatcher = new RequestDispatcher(episode, new SnapshotStore(workspace.observations(), Optional.empty()), 5);
        server = RoboSocketServer.start(workspace.socket(), dispatcher);
    }

    @AfterEach
    void close() throws IOException {
        server.close();
        workspace.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            info                            | {"op":"info"}
            observe --camera front --image  | {"op":"observe","camera":"front","image":true}
            act -.5 +1 --repeat 3           | {"op":"act","repeat":3,"action":[-0.5,1]}
            move-to 1 2 0 --max-steps 5     | {"op":"move_to","max_steps":5,"pos":[1,2,0]}
            grip 1 --steps=2                | {"op":"grip","steps":2,"value":1}
            done it's "é" $HOME             | {"op":"done","text":"it's \\"é\\" $HOME"}
            done --- Done. -- me            | {"op":"done","text":"--- Done. -- me"}
            give-up                         | {"op":"give_up"}
            """)
    void aCommandBecomesARequestAndPrintsItsResult(String words, String request) {
        Exit exit = robo(words);

        assertThat(exit.code()).as(exit.err()).isZero();
        assertThat(dispatcher.trace()).singleElement().satisfies(exchange -> {
            assertThat(exchange.req()).hasToString(request);
            assertThat(exit.out())
                    .isEqualToIgnoringNewLines(Json.line(exchange.resp().get("result")));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fly               | there is no command "fly"
            act               | act needs forward
            act NaN           | "NaN" is not a finite number
            act 1 --repeat    | --repeat needs a value
            act 1 --fast      | act has no option --fast
            observe --image=0 | --image takes no value
            observe now       | observe takes no "now"
            --json            | robo observe [--image]
            """)
    void misuseExitsWith2AndSendsNothing(String words, String complaint) {
        Exit exit = robo(words);

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.out() + exit.err()).contains(complaint);
        assertThat(dispatcher.trace()).isEmpty();
    }

    @Test
    void helpAnywhereSendsNothing() {
        assertThat(robo("done --help")).isEqualTo(new Exit(0, RoboManual.usage(), ""));
        assertThat(robo("act 1 -h").code()).isZero();
        assertThat(dispatcher.trace()).isEmpty();
    }

    @Test
    void aRefusalOrAMissingEpisodeExitsWith1() throws IOException {
        assertThat(robo("act 2").code()).isEqualTo(1);
        assertThat(robo("help").out()).contains("robo observe");
        assertThat(robo("act 2").out()).startsWith("error: \"action\" must be numbers from -1 to 1, not [2]");
        assertThat(robo("act 2 --json").out()).startsWith("{\"ok\":false,\"error\":");

        server.close();

        assertThat(robo("info").code()).isEqualTo(1);
        assertThat(robo("info").out()).contains("no episode answers");
    }

    @Test
    @Timeout(60)
    void aRequestThatMeetsTheClosingServerIsNeverLeftWaiting() throws IOException {
        for (int round = 0; round < 500; round++) {
            assertThat(robo("info").code()).isZero();
            server.close();
            assertThat(robo("info").out()).contains("no episode answers");

            Files.delete(workspace.socket());
            server = RoboSocketServer.start(workspace.socket(), dispatcher);
        }
    }

    @Test
    void neitherAHugeRequestNorASilentConnectionHoldsUpTheNext() throws IOException {
        try (SocketChannel silent = SocketChannel.open(UnixDomainSocketAddress.of(workspace.socket()))) {
            assertThat(RoboSocketClient.send(
                            workspace.socket(), "{\"op\":\"done\",\"text\":\"" + "x".repeat(2 << 20) + "\"}"))
                    .isEqualTo("{\"ok\":false,\"error\":\"a request may have 64 KiB at most\"}");
            assertThat(robo("observe").code()).isZero();

            server.close();

            assertThat(silent.read(ByteBuffer.allocate(1))).as("hung up on").isEqualTo(-1);
        }
    }

    @Test
    void aLongTemporaryFolderStillGetsASocket(@TempDir Path temp) throws IOException {
        Arena.needs("sh");
        Path deep = Files.createDirectory(temp.resolve("x".repeat(110)));

        try (BrainWorkspace other = BrainWorkspace.create(episode.task(), deep)) {
            UnixSocketServer listening = RoboSocketServer.start(other.socket(), dispatcher);
            try (listening) {
                assertThat(RoboSocketClient.send(other.socket(), "{\"op\":\"info\"}"))
                        .contains("put the red block");
            }
        }
    }

    private Exit robo(String words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = RoboCliMain.run(
                List.of(words.split(" ")),
                workspace.socket(),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
        return new Exit(code, out.toString(UTF_8), err.toString(UTF_8));
    }
}
