package io.dataload.core.internal.parse.bind;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers the latest header of each topic during one job. A topic's files nearly always have the same one, and matching
 * it takes as long as parsing hundreds of rows. Thread-safe.
 */
public final class HeaderCache {

    private final Map<String, MatchedHeader> latestByTopic = new ConcurrentHashMap<>();

    MatchedHeader match(SourceDescriptor source, List<String> names) {
        MatchedHeader latest = latestByTopic.get(source.topic().name());
        if (latest != null && latest.fits(source, names)) {
            return latest;
        }
        MatchedHeader header = new MatchedHeader(source, names);
        // The titles above a header are tried too, and must not displace it.
        if (header.missingColumns().isEmpty()) {
            latestByTopic.put(source.topic().name(), header);
        }
        return header;
    }
}
