package io.github.stbench.jmh;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A private folder for the data that JMH cannot pass between the build's JVM and the fork. */
record ForkExchangeFolder(Path folder) {

    /**
     * What the fork is to do.
     *
     * @param stream the settings of the stream's wrappers
     * @param properties the build's system properties; they may hold secrets, so they stay off the command line, which JMH
     *     copies into its result
     */
    record Orders(
            ForkPurpose purpose,
            AgentSpec system,
            Map<String, String> stream,
            String dataset,
            String cache,
            String out,
            List<CaseToReplay> legs,
            long timeoutMillis,
            Map<String, String> properties) {
        GoldFolders goldFolders() {
            return new GoldFolders(Path.of(dataset), Path.of(cache), Path.of(out));
        }
    }

    /** What the fork found in each measured case. */
    record Findings(List<ReplayCosts> cases) {}

    /** Where a fork that profiles leaves its recording. */
    Path profile() {
        return ForkPurpose.PROFILE.file(folder, "jfr");
    }

    void send(Orders orders) {
        Disk.write(folder.resolve("orders.json"), Json.line(orders));
    }

    Orders orders() {
        return JsonFiles.document(folder.resolve("orders.json")).as(Orders.class);
    }

    void send(Findings findings) {
        Disk.write(folder.resolve("findings.json"), Json.line(findings));
    }

    Findings findings() {
        return JsonFiles.document(folder.resolve("findings.json")).as(Findings.class);
    }

    /** As text, since an agent's exception need not be serialisable. The first failure stands. */
    void sendFailure(String moment, Throwable thrown) {
        if (failure().isEmpty()) {

            Disk.write(
                    folder.resolve("failure.json"), Json.line(Map.of("text", moment + "\n" + Text.stackTrace(thrown))));
        }
    }

    Optional<String> failure() {
        return JsonFiles.documentIfExists(folder.resolve("failure.json"))
                .map(file -> file.get("text").text());
    }
}
