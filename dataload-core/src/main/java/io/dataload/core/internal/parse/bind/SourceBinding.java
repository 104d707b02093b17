package io.dataload.core.internal.parse.bind;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.job.Reject;
import io.dataload.core.internal.value.convert.ConventionSurvey;
import io.dataload.core.internal.value.convert.Conventions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which column of one source feeds which field, in every channel of its topic, and the conventions by which its text is
 * converted. The reader binds the header and settles the conventions before it writes a value. Safe for any thread.
 */
public final class SourceBinding {

    private final SourceDescriptor source;
    private final HeaderCache headers;
    private volatile @Nullable MatchedHeader header;
    private volatile List<ChannelBinding> channels = List.of();
    private volatile Conventions conventions;

    public SourceBinding(SourceDescriptor source, HeaderCache headers) {
        this.source = source;
        this.headers = headers;
        this.conventions = Conventions.plain(source.topic().reading());
    }

    public SourceDescriptor source() {
        return source;
    }

    public ReadSettings settings() {
        return source.topic().reading();
    }

    /**
     * Binds the columns with these names.
     *
     * @throws MalformedFileException if a required column is missing
     */
    public MatchedHeader bind(List<String> names) {
        MatchedHeader matched = headers.match(source, names);
        List<String> missing = matched.missingColumns();
        if (!missing.isEmpty()) {
            throw new MalformedFileException(
                    "it lacks the columns " + missing + ". Its columns are " + Reject.shorten(names.toString()));
        }
        List<ChannelBinding> bound = new ArrayList<>();
        for (ChannelColumns columns : matched.channels()) {
            bound.add(new ChannelBinder(columns, source).bind(this::conventions));
        }
        channels = List.copyOf(bound);
        header = matched;
        return matched;
    }

    /** The header that was bound. */
    public MatchedHeader header() {
        return requireNonNull(header, "The format has bound no columns.");
    }

    /** The fields that a column feeds, in any channel. There are none in a source that is too empty to bind. */
    public Set<String> fieldsRead() {
        MatchedHeader bound = header;
        return bound == null ? Set.of() : bound.fieldsRead();
    }

    /** By channel, the fields that a merge may lack and this source does. */
    public Map<String, Set<String>> absentFields() {
        MatchedHeader bound = header;
        return bound == null ? Map.of() : bound.absentFields();
    }

    public List<ChannelBinding> channels() {
        return channels;
    }

    /** Starts to detect the conventions of a source whose cells have this separator. */
    public ConventionSurvey newSurvey(char separator) {
        return new ConventionSurvey(settings(), separator, source.dates());
    }

    public List<String> missingColumns(List<String> names) {
        return headers.match(source, names).missingColumns();
    }

    /** Fixes the conventions. This must come before any value is written. */
    public void settle(Conventions settled) {
        conventions = settled;
    }

    public Conventions conventions() {
        return conventions;
    }
}
