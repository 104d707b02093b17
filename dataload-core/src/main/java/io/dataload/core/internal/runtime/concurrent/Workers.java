package io.dataload.core.internal.runtime.concurrent;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The two thread pools that all jobs share. */
public final class Workers implements AutoCloseable {

    private static final Duration STALL = Duration.ofSeconds(1);

    private final int threads;
    private final ThreadPoolExecutor computing;

    @SuppressWarnings("ThreadLocalUsage") // Each engine has a pool of its own.
    private final ThreadLocal<Boolean> occupiesWorker = ThreadLocal.withInitial(() -> false);

    private final ExecutorService blocking;

    public Workers(int threads) {
        this.threads = threads;
        this.computing =
                new ThreadPoolExecutor(
                        threads,
                        threads,
                        0,
                        TimeUnit.SECONDS,
                        new LinkedBlockingQueue<>(),
                        daemonsNamed("dataload-worker-")) {
                    @Override
                    protected void beforeExecute(Thread thread, Runnable task) {
                        occupiesWorker.set(true);
                    }
                };
        this.blocking = Executors.newCachedThreadPool(daemonsNamed("dataload-io-"));
    }

    private static ThreadFactory daemonsNamed(String prefix) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, prefix + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }

    public int threads() {
        return threads;
    }

    /**
     * The pool for CPU-bound work. It starts tasks in order, so a task may wait for an earlier one, but never for a
     * later one.
     */
    public Executor computing() {
        return computing;
    }

    /** The unbounded pool for blocking work. Its callers limit how many tasks they start. */
    public ExecutorService blocking() {
        return blocking;
    }

    /**
     * Starts a task on a worker that computes but may also stall, as on a disk. If it takes over a second, a spare thread
     * takes the worker's place until it ends.
     */
    public void executeReplacingIfStalled(Runnable task) {
        computing.execute(() -> {
            CompletableFuture<Boolean> stalled =
                    new CompletableFuture<Boolean>().completeOnTimeout(true, STALL.toMillis(), TimeUnit.MILLISECONDS);
            CompletableFuture<Boolean> replaced = stalled.thenApply(hasStalled -> {
                if (hasStalled) {
                    addWorker();
                }
                return hasStalled;
            });
            try {
                task.run();
            } finally {
                stalled.complete(false);
                if (replaced.join()) {
                    removeWorker();
                }
            }
        });
    }

    /**
     * Runs tasks 0 to {@code count - 1} in parallel, and returns when all have ended. The caller takes the place of one
     * worker, so this also completes when the pool is busy or the caller belongs to it.
     */
    public void forEach(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Semaphore ended = new Semaphore(0);
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Runnable drain = () -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                try {
                    if (failure.get() == null) {
                        task.accept(index);
                    }
                } catch (RuntimeException | Error e) {
                    failure.compareAndSet(null, e);
                } finally {
                    ended.release();
                }
            }
        };
        for (int helpers = Math.min(threads, count) - 1; helpers > 0; helpers--) {
            computing.execute(drain);
        }
        drain.run();
        ended.acquireUninterruptibly(count);
        Tasks.rethrow(failure.get());
    }

    /**
     * Like {@link #forEach}, for tasks that work on a state of their thread's own. A thread takes its tasks in rising order.
     *
     * @return the states, of which there is at least one
     */
    public <S> List<S> forEach(int count, Supplier<S> newState, ObjIntConsumer<S> task) {
        List<S> states = Stream.generate(newState)
                .limit(Math.max(1, Math.min(threads, count)))
                .toList();
        AtomicInteger next = new AtomicInteger();
        forEach(states.size(), thread -> {
            try {
                for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                    Tasks.stopIfInterrupted();
                    task.accept(states.get(thread), index);
                }
            } finally {
                // After a failure, this stops the other threads too.
                next.set(count);
            }
        });
        return states;
    }

    /**
     * Runs a step that may wait for a server. If the caller is a worker, a spare thread takes its place meanwhile, so that
     * a stalled server does not stop the parsing for every date.
     */
    public <T> T whileBlocked(Supplier<T> step) {
        if (!occupiesWorker.get()) {
            return step.get();
        }
        occupiesWorker.set(false);
        try {
            addWorker();
            return step.get();
        } finally {
            removeWorker();
            occupiesWorker.set(true);
        }
    }

    private synchronized void addWorker() {
        int size = computing.getCorePoolSize() + 1;
        computing.setMaximumPoolSize(size);
        computing.setCorePoolSize(size);
    }

    private synchronized void removeWorker() {
        int size = computing.getCorePoolSize() - 1;
        computing.setCorePoolSize(size);
        computing.setMaximumPoolSize(size);
    }

    @Override
    public void close() {
        blocking.shutdownNow();
        // Queued tasks still run, since a job that is stopping waits for them.
        computing.shutdown();
    }
}
