package io.github.stbench.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretRedactorTest {
    @Test
    void aKeyIsReplacedByItsVariableAndOtherValuesStay() {
        SecretRedactor secrets = new SecretRedactor(Map.of(
                "OPENAI_API_KEY", "sk-0123456789abcdef", "HF_TOKEN", "none", "SSH_KEY_PATH", "/home/me/.ssh/key"));

        assertThat(secrets.hideIn("none took sk-0123456789abcdef from /home/me/.ssh/key"))
                .isEqualTo("none took $OPENAI_API_KEY from /home/me/.ssh/key");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exec:OPENAI_API_KEY=%s python agent.py",
                "exec:agent --api-key %s --fast",
                "exec:agent --token=%s",
                "exec:agent --token \"%s\"",
                "exec:agent --db-password '%s and more'",
                "exec:java -Dservice.apiKey=%s Agent",
                "exec:curl -H 'Authorization: Bearer %s' x",
                "exec:curl -H \"x-api-key: %s\" x",
                "exec:agent --config '{\"api_key\": \"%s\"}'",
                "https://ann:%s@models.example/v1",
                "https://models.example/v1?key=%s&alt=sse",
                "exec:agent sk-proj-%s"
            })
    void aKeyInACommandIsHiddenThereAndInJsonAndWhereverItIsQuotedLater(String form) {
        String key = "Zq81madeUpForThisTest0";
        String command = form.replace("%s", key);
        SecretRedactor secrets = new SecretRedactor(Map.of());

        String json = secrets.hideIn(Json.line(List.of(command, "next")));
        String hidden = secrets.hideTypedIn(command);

        assertThat(hidden)
                .doesNotContain(key)
                .contains("[hidden-")
                .isEqualTo(new SecretRedactor(Map.of()).hideTypedIn(hidden));
        assertThat(JsonFiles.parse(json.getBytes(UTF_8), Path.of("json")).list())
                .extracting(LocatedJson::text)
                .containsExactly(hidden, "next");
        assertThat(secrets.hideIn("401 for sk-proj-" + key + " and more")).doesNotContain(key);
    }

    @Test
    void commandsThatDifferOnlyInWhatIsHiddenStillDiffer() {
        SecretRedactor secrets = new SecretRedactor(Map.of("MODEL_KEY", "resnet50-weights"));

        assertThat(secrets.hideTypedIn("exec:agent resnet50-weights"))
                .isEqualTo("exec:agent "
                        + secrets.hideTypedIn("key=resnet50-weights").substring(4));
        assertThat(secrets.hideTypedIn("exec:agent --model-key resnet101-v2"))
                .isNotEqualTo(secrets.hideTypedIn("exec:agent --model-key resnet152-v2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exec:agent --max-tokens 20000000 --tokenizer bert-base-uncased --api-key-file keys/openai.txt --key left",
                "exec:API_KEY=$OPENAI_API_KEY agent --token \"$(cat token)\" --password --verbose",
                "{\"answer_class\":\"a key=\",\"api_key\":123456789012,\"fingerprint\":\"4d3ff510e1759a3c\"}",
                "HF_TOKEN is missing; Unexpected token: something_else; a task-list-of-considerable-length at http://localhost:11434/v1"
            })
    void whatOnlyLooksLikeASecretStays(String text) {
        assertThat(new SecretRedactor(Map.of("SORT_KEY", "answer_class", "CACHE_KEY", "4d3ff510e1759a3c"))
                        .hideTypedIn(text))
                .isEqualTo(text);
    }

    @Test
    void aVariableIsHiddenAsJsonAnAddressOrALogWouldSpellIt() {
        SecretRedactor secrets = new SecretRedactor(Map.of(
                "DB_PASSWORD",
                "a\"quoted/pass word",
                "SIGNING_KEY",
                "first-line-of-it\nsecond-line-of-it",
                "DATABASE_URL",
                "postgres://ann:0pen5esame@db/x"));

        assertThat(secrets.hideIn("a\\\"quoted/pass word a%22quoted%2Fpass+word second-line-of-it 0pen5esame"))
                .matches("\\$DB_PASSWORD \\$DB_PASSWORD \\$SIGNING_KEY \\[hidden-...]");
    }
}
