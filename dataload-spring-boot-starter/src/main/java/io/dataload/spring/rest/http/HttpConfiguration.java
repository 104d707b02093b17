package io.dataload.spring.rest.http;

import static java.util.Objects.requireNonNull;

import io.dataload.api.job.JobReport;
import io.dataload.spring.security.AccessConfiguration;
import io.dataload.spring.security.AccessPolicy;
import jakarta.servlet.Filter;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletPath;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.Ordered;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.handler.MappedInterceptor;

/**
 * Applies Dataload's request handling to every {@link DataLoadController} bean, and leaves the host's other requests
 * alone.
 */
@Configuration(proxyBeanMethods = false)
@Import(AccessConfiguration.class)
@EnableConfigurationProperties(DataLoadRestProperties.class)
public class HttpConfiguration {

    private static final int DEFAULT_REQUEST_THREADS = 200;

    private final ApplicationContext context;

    HttpConfiguration(ApplicationContext context) {
        this.context = context;
    }

    @Bean
    FilterRegistrationBean<Filter> dataLoadFilter(DataLoadRestProperties settings) {
        int requestThreads = context.getEnvironment()
                .getProperty("server.tomcat.threads.max", Integer.class, DEFAULT_REQUEST_THREADS);
        var registration =
                new FilterRegistrationBean<Filter>(new DataLoadFilter(CallLimits.of(settings, requestThreads)));
        registration.setName("dataLoadFilter");
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE);
        registration.setUrlPatterns(Stream.of(context.getBeanNamesForAnnotation(DataLoadController.class))
                .map(name -> requireNonNull(context.findAnnotationOnBean(name, DataLoadController.class)))
                .map(controller -> inContext(controller.value()) + "/*")
                .toList());
        return registration;
    }

    /** As a bean it reaches every handler mapping, however the host configures Spring MVC. */
    @Bean
    MappedInterceptor dataLoadEndpointGuard(AccessPolicy access) {
        return new MappedInterceptor(null, new EndpointGuard(access));
    }

    @Bean
    HandlerExceptionResolver dataLoadProblemResolver() {
        return new ProblemResolver();
    }

    @Bean
    WebMvcConfigurer dataLoadHandlerArguments() {
        return new WebMvcConfigurer() {
            @Override
            public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
                resolvers.add(new CallAndReplyResolver(inContext(DataLoadController.API)));
            }
        };
    }

    /** Jackson takes up to a tenth of a second to inspect a report's types, which the first load would wait for. */
    @Bean
    @ConditionalOnBooleanProperty(name = "dataload.warm-up", matchIfMissing = true)
    ApplicationListener<ApplicationReadyEvent> dataLoadReportWarmUp() {
        return ready -> new Thread(() -> Json.MAPPER.writerFor(JobReport.class), "dataload-report-warm-up").start();
    }

    /** A controller's path from the context's root: with the prefix filled in, and behind the dispatcher's own path. */
    private String inContext(String path) {
        DispatcherServletPath dispatcher =
                context.getBeanProvider(DispatcherServletPath.class).getIfAvailable(() -> () -> "/");
        return dispatcher.getRelativePath(context.getEnvironment().resolvePlaceholders(path));
    }
}
