package io.github.stbench.core.robot;

import io.github.stbench.AnswerType;
import io.github.stbench.core.json.InvalidFieldException;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a robot does, as far as an agent is told before it starts.
 *
 * @param id with a version, such as {@code helper/1}
 * @param setting the kind of place, in words that follow "at work in"
 * @param families of the questions that it may be asked
 */
public record JobSpec(String id, String setting, List<String> families) {

    /** For those who are not told the job. */
    public static final JobSpec ANY = new JobSpec("any", "some place", FamilyBriefing.families());

    /** The id of what a robot did in an imported recording. */
    public static final String RECORDED = "recording/1";

    public JobSpec {
        InvalidFieldException.ifEmpty("id", id);
        InvalidFieldException.ifEmpty("setting", setting);
        InvalidFieldException.unless(!families.isEmpty(), "families", "a list of at least one family");
        families = List.copyOf(families);
    }

    public JobSpec alsoAsking(List<String> more) {
        return new JobSpec(
                id, setting, Stream.concat(families.stream(), more.stream()).toList());
    }

    public boolean asksAnyOf(String... names) {
        return Stream.of(names).anyMatch(families::contains);
    }

    /** The types that its questions want. */
    public List<AnswerType> answerTypes() {
        return briefings()
                .flatMap(each -> each.answerTypes().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The kinds of question that come during the job, in words. */
    public List<String> topicsDuring() {
        return briefings().flatMap(each -> each.during().stream()).distinct().toList();
    }

    public boolean hasEndQuestions() {
        return briefings().anyMatch(FamilyBriefing::atEnd);
    }

    private Stream<FamilyBriefing> briefings() {
        return FamilyBriefing.of(families);
    }
}
