package io.github.stbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class SecretsTest {
    @Test
    void aKeyIsReplacedByItsVariableAndOtherValuesStay() {
        Secrets secrets = new Secrets(Map.of(
                "OPENAI_API_KEY", "sk-0123456789abcdef", "HF_TOKEN", "none", "SSH_KEY_PATH", "/home/me/.ssh/key"));

        assertThat(secrets.hideIn("none took sk-0123456789abcdef from /home/me/.ssh/key"))
                .isEqualTo("none took $OPENAI_API_KEY from /home/me/.ssh/key");
    }
}
