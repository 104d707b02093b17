package io.dataload.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CompilerDirectivesTest {

    private static final String DIRECTIVES = "/io/dataload/core/internal/parse/warmup/compiler-directives.json";
    private static final Pattern CLASS_AND_METHOD = Pattern.compile("\"-?(io/dataload/[\\w/]+\\w)\\*?\\.(\\w*)");

    /** HotSpot ignores a directive for a method that was renamed, and first loads would silently get slower. */
    @Test
    void eachNamesAMethodThatExists() throws Exception {
        List<MatchResult> named;
        try (InputStream directives = getClass().getResourceAsStream(DIRECTIVES)) {
            named = CLASS_AND_METHOD
                    .matcher(new String(directives.readAllBytes(), UTF_8))
                    .results()
                    .toList();
        }

        assertThat(named).anyMatch(name -> name.group(1).startsWith("io/dataload/parquet/"));
        for (MatchResult name : named) {
            assertThat(Class.forName(name.group(1).replace('/', '.')).getDeclaredMethods())
                    .as(name.group())
                    .anyMatch(method -> method.getName().startsWith(name.group(2)));
        }
    }
}
