package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.core.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** An agent gets the libraries, flags and settings that its user gave, and its run knows them. */
@Execution(ExecutionMode.CONCURRENT)
class OwnJvmIT {
    private static final String ON_ONE_CASE = " --data data --out out --cases " + CASE;
    private static final String AGENT = """
            public class Mine implements Agent {
                public void observe(Frame frame) { if (frame.k() == 0) { %s } }
                public Answer answer(Question question) { return Answer.unknown(); }
            }""";

    private Jar jar;

    @BeforeEach
    void copy(@TempDir Path folder) {
        jar = new Jar(folder);
    }

    @Test
    void itsOwnVersionOfALibraryWinsInThisJvmInTheForkAndInASandbox() throws Exception {
        needs("bwrap");
        Disk.write(
                jar.folder.resolve("CommandLine.java"),
                "package picocli; public class CommandLine { public static String edition() { return \"mine\"; } }");
        Disk.write(jar.folder.resolve("Mine.java"), "import io.github.stbench.*;" + AGENT.formatted("""
                if (Thread.currentThread().getContextClassLoader().resources("META-INF/services/org.slf4j.spi.SLF4JServiceProvider").count() != 1) throw new Error();
                System.out.println("edition " + picocli.CommandLine.edition());"""));
        Disk.write(jar.folder.resolve("classes/META-INF/services/org.slf4j.spi.SLF4JServiceProvider"), "");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-cp",
                                at("stbench.jar"),
                                "-d",
                                at("classes"),
                                at("CommandLine.java"),
                                at("Mine.java")))
                .isZero();

        assertThat(jar.run("latency Mine --classpath classes --seconds 0.1" + ON_ONE_CASE)
                        .with(ExitCode.DONE)
                        .out())
                .contains("edition mine", "Latency by JMH");
        assertThat(logInBubblewrap()).isEqualTo("edition mine");
    }

    @Test
    void aSandboxedJvmHasTheFlagsModulesAndPropertiesAndRunsItsHooks() throws Exception {
        needs("bwrap");
        jar.compile("Mine", AGENT.formatted("""
                System.out.println("model " + System.getProperty("model") + " key " + System.getProperty("api.key")
                        + " vectors " + ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
                        + " heap " + (Runtime.getRuntime().maxMemory() <= 256 << 20));
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook ran")));"""));
        jar.environment.put("JDK_JAVA_OPTIONS", "--add-modules jdk.incubator.vector -Dmodel=large -Dapi.key=made-up");

        assertThat(logInBubblewrap()).contains("model large key null vectors true heap true", "hook ran");
    }

    @Test
    void aRuntimeWithoutX11DecodesWithADisplaySet() throws Exception {
        Path runtime = jar.folder.resolve("runtime");
        Path installed = Path.of(System.getProperty("java.home"));
        assumeTrue(Files.exists(installed.resolve("lib/libawt_headless.so")), "needs a runtime that draws with X11");
        // The launcher and the JVM find the runtime from where they really are, so they cannot be links.
        for (String part : List.of("bin/java", "lib/libjli.so", "lib/libawt.so", "lib/server/libjvm.so")) {
            Disk.makeFolderFor(runtime.resolve(part));
            Files.copy(installed.resolve(part), runtime.resolve(part), StandardCopyOption.COPY_ATTRIBUTES);
        }
        for (Path part : Stream.concat(Disk.list(installed).stream(), Disk.list(installed.resolve("lib")).stream())
                .toList()) {
            Path own = runtime.resolve(installed.relativize(part));
            if (!Files.exists(own) && !own.endsWith("libawt_xawt.so")) {
                Files.createSymbolicLink(own, part);
            }
        }
        jar.compile("Mine", AGENT.formatted("frame.image();"));
        jar.environment.put("DISPLAY", "none");

        jar.startUnder(
                        List.of("sh", "-c", "exec runtime/bin/java \"$@\""),
                        "eval Mine --classpath classes" + ON_ONE_CASE)
                .exit()
                .with(ExitCode.DONE);
    }

    @Test
    void aRunKnowsItsPropertiesAndVariables() throws Exception {
        jar.compile("Mine", AGENT.formatted("System.getenv(\"MODEL_SIZE\");"));
        String eval = "eval Mine --classpath classes" + ON_ONE_CASE;
        jar.run(eval).with(ExitCode.DONE);

        jar.environment.put("JDK_JAVA_OPTIONS", "-Dmodel=large");
        assertThat(jar.run(eval).with(ExitCode.REFUSED).err()).contains("the property model has changed");
        jar.environment.clear();
        jar.environment.put("MODEL_SIZE", "large");
        jar.run(eval).isRefused("the variable MODEL_SIZE has changed");
        jar.environment.clear();
        jar.environment.put("READ_BY_A_LIBRARY", "perhaps");
        jar.run(eval).isRefused("the environment has changed");
        assertThat(jar.run(eval + ",edb473f9967a6ec3").with(ExitCode.DONE).out())
                .contains("keeping 1 finished case");
    }

    @Test
    void aPythonAgentImportsFromPythonpathAndItsRunKnowsThatCode() throws Exception {
        needs("python3");
        jar.copyAgent("guesser", "agent");
        Path agent = jar.folder.resolve("agent/agent.py");
        Disk.write(agent, Files.readString(agent) + "\nimport shared\n");
        Disk.write(jar.folder.resolve("lib/shared.py"), "");
        jar.environment.put("PYTHONPATH", "lib");
        String eval = "eval agent/agent.py:Guesser --local" + ON_ONE_CASE;
        jar.run(eval).with(ExitCode.DONE);

        Disk.write(jar.folder.resolve("lib/shared.py"), "SIZE = 2");
        jar.run(eval).isRefused("the imported folder lib has changed");
    }

    private String logInBubblewrap() throws Exception {
        jar.run("eval Mine --classpath classes --sandbox bubblewrap" + ON_ONE_CASE + " --out inside")
                .with(ExitCode.DONE);
        return Files.readString(jar.folder.resolve("inside/cases/" + CASE + "/agent.log"))
                .strip();
    }

    private String at(String relative) {
        return jar.folder.resolve(relative).toString();
    }
}
