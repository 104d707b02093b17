package io.dataload.core.internal.parse.warmup;

import static java.util.Objects.requireNonNull;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Tells HotSpot to inline nothing into the methods that run once for each part of a file or column of a batch (JEP 165).
 * Inlining gains them nothing. It makes C2 compile every hot loop again inside each of them, and again whenever real
 * data takes a new branch, which on two cores takes as long as a load. The directives match only Dataload's own classes.
 *
 * <p>The code that runs once for each file is left to C1. A load of thousands of files would otherwise keep C2 busy with it
 * for ten seconds. A JVM without C1 would have to interpret that code, so it gets no directives.
 */
final class CompilerDirectives {
    static final String RESOURCE = "compiler-directives.json";

    private CompilerDirectives() {}

    /** Does what {@code jcmd Compiler.directives_add} does, and returns its answer. Only HotSpot has that command. */
    static String add() throws IOException, JMException {
        VMOption tiered = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("TieredCompilation");
        if (!Boolean.parseBoolean(tiered.getValue())) {
            return "";
        }
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
        Path file = Files.createTempFile("dataload-", ".json");
        try (InputStream directives = requireNonNull(CompilerDirectives.class.getResourceAsStream(RESOURCE))) {
            Files.write(file, directives.readAllBytes());
            Object[] arguments = {new String[] {'"' + file.toString() + '"'}};
            return (String) server.invoke(
                    commands, "compilerDirectivesAdd", arguments, new String[] {String[].class.getName()});
        } finally {
            Files.delete(file);
        }
    }
}
