package io.dataload.benchmarks.service;

import io.dataload.api.store.TableSummary;
import io.dataload.benchmarks.measure.Load;
import io.dataload.benchmarks.measure.Totals;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;

/** A load through REST, of a topic into the table of the same name. */
record RestLoad(Service service, String name) implements Load {

    @Override
    public void run() throws IOException, InterruptedException {
        // The answer is not parsed, which for thousands of files would take the cores from the service.
        service.send("POST", service.uri("/" + Service.DATE + "?topics=" + name), BodyPublishers.noBody());
    }

    @Override
    public Totals totals() throws IOException, InterruptedException {
        return Totals.of(service.get("/" + Service.DATE + "/tables/" + name + "/summary", TableSummary.class));
    }

    @Override
    public void discard() throws IOException, InterruptedException {
        service.call("DELETE", "/" + Service.DATE + "?topics=" + name);
    }
}
