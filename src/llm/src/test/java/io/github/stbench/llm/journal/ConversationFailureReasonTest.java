package io.github.stbench.llm.journal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversationFailureReasonTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Prompt is too long|CONTEXT",
                "This model's MAXIMUM CONTEXT LENGTH is 8192; rate limit unaffected|CONTEXT",
                "You've hit your weekly limit|LIMIT",
                "Your quota resets at 5pm; login again later|LIMIT",
                "API Error: 529|LIMIT",
                "Not logged in. Please run /login|AUTH",
                "OAuth token has expired|AUTH",
                "status 401|AUTH",
                "request 14290 to port 4010 failed|ERROR"
            })
    void theFirstKindThatMatchesNamesTheReason(String text, ConversationFailureReason reason) {
        assertThat(ConversationFailureReason.in(text)).isEqualTo(reason);
    }
}
