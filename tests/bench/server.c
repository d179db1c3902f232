#include "base/memory.h"
#include "base/random.h"
#include "bench/bench.h"
#include "bench/shaper.h"
#include "bench/throng.h"
#include "run/cup.h"

#include <stdlib.h>
#include <unistd.h>

#define RAISED_LIMITS WORDS("--guests=400", "--per-address=400", "--cpu=7")

enum {
    SECONDS_EACH = 10,
    BRISK_TAPS = 10,
    STEADY_TAPS = 4,
    FEW = 30,
    MANY = 100,
    LATENCY_TRIES = 100,
    AT_ONCE = 100
};

static struct throng throng;

static void add_guest(struct host host, struct point size, const char *user, const char *command)
{
    throng.guests[throng.count++] =
        player_start((struct player_setup){.columns = size.x, .rows = size.y},
                     user ? SSH(host, "none", "-t", "-l", user, "127.0.0.1", command)
                          : SSH(host, "guest_key", "-t", "127.0.0.1", command));
}

struct passage {
    double kbit, rate;
    int lag_ms;
};

static struct passage watch_demo(struct host host, bool is_ours, struct point size, int kbit,
                                 int round_trip_ms)
{
    struct shaped_link *link = shaper_start(host, kbit, round_trip_ms);
    add_guest(link->host, size, is_ours ? "viewer" : NULL,
              sandbox_format("%s demo hills --seed=9001", is_ours ? "" : sandbox_program()));
    while (throng_attend(&throng, 1).pictures == 0)
        continue;
    link->bytes = link->pieces = 0;
    struct passage passage = {.rate = throng_attend(&throng, SECONDS_EACH).mean_rate};
    passage.kbit = (double)link->bytes * 8 / 1000 / SECONDS_EACH;
    passage.lag_ms = shaper_lag_ms_p95(link);
    throng_free(&throng);
    shaper_stop(link);
    return passage;
}

void bench_wire(void)
{
    static const struct point sizes[] = {{80, 24}, {200, 50}};
    static const int links[][2] = {{256, 100}, {128, 200}};
    struct host sshd = hosts_start_sshd("");
    struct host ours = hosts_serve(RAISED_LIMITS);
    for (const struct point *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        struct passage theirs = watch_demo(sshd, false, *size, 0, 0);

        struct passage own = watch_demo(ours, true, *size, 0, 0);
        printf("%3dx%d: %.0f kbit/s through OpenSSH and %.0f through serve, %.2f times fewer, at "
               "%.0f and %.0f pictures/s\n",
               size->x, size->y, theirs.kbit, own.kbit, theirs.kbit / own.kbit, theirs.rate,
               own.rate);
        for (int i = 0; i < COUNT_OF(links); i++) {
            own = watch_demo(ours, true, *size, links[i][0], links[i][1]);
            printf("  %d kbit/s and %d ms: %.0f pictures/s, lag p95 %d ms\n", links[i][0],
                   links[i][1], own.rate, own.lag_ms);
        }
    }
    hosts_stop(ours);
    hosts_stop(sshd);
}

/* `program` is NULL for the arcade's own server. Returns the microseconds for each picture. */
static double drive(struct host host, const char *program, int guests, int taps, const char *name)
{
    static int throngs;
    throng.taps = taps;
    throngs++;
    for (int i = 0; i < guests; i++)
        add_guest(host, (struct point){80, 24},
                  program ? NULL : sandbox_format("%d-%d", throngs, i),
                  program ? sandbox_format("%s --host %s/%s --name %d hills --daily", program,
                                           sandbox_enter(), name, i)
                          : "hills --daily");
    throng_await(&throng);
    throng_attend(&throng, 2);
    micros_t before = throng_cpu_under(host.pid);
    struct throng_figures figures = throng_attend(&throng, SECONDS_EACH);
    double each = (double)(throng_cpu_under(host.pid) - before) / figures.pictures;
    printf("%3d guests, %2d taps/s, %-17s %5.1f pictures/s, %4.1f for the slowest; %3.0f us each",
           guests, taps, name, figures.mean_rate, figures.least_rate, each);
    if (!program)
        printf("; %.1f MB", throng_most_megabytes_under(host.pid));
    putchar('\n');
    throng.taps = 0;
    throng_free(&throng);
    return each;
}

static void report_lost_ticks(int departures)
{
    MUST(hosts_log_gets("lost ticks", departures));
    struct buffer log = sandbox_read("log");
    printf("  %d of %d guests lost a tick, from arriving to leaving\n",
           departures - sandbox_count((const char *)log.bytes, " and 0 lost ticks"), departures);
    buffer_free(&log);
}

static void connect_at_once(struct host host)
{
    int served = 0;
    for (int i = 0; i < AT_ONCE; i++)
        add_guest(host, (struct point){80, 24}, "somebody", "scores");
    for (int i = 0; i < AT_ONCE; i++)
        served += player_waits_for_exit(throng.guests[i]) == 0;
    printf("%d guests connect at once, and %d are served\n", AT_ONCE, served);
    throng_free(&throng);
}

/* This process is the rival, and tells of a new finishing time at each try. */
static void time_rival(struct host host)
{
    static struct cup cup;
    struct error error;
    struct random random = random_from(1, 0);
    micros_t times[LATENCY_TRIES];
    MUST(cup_join(&cup, "arcade", "den", "rival", clock_now(), &error));
    add_guest(host, (struct point){80, 24}, "racer", "race den");
    struct player *racer = throng.guests[0];
    MUST(player_waits_for(racer, "rival"));
    cup.own.ready_at = clock_now();
    cup_publish(&cup, clock_now());
    MUST(player_holds_for(racer, "\r", "READY"));
    cup_update(&cup, clock_now());
    cup.own.entered = cup.own.plan;
    cup.own.scene.status.phase = PHASE_WON;
    MUST(player_waits_for(racer, "GO!"));
    for (int try = 0; try < LATENCY_TRIES; try++) {
        player_idles(racer, MILLISECONDS(random_between(&random, 10, 40)));
        cup.own.scene.status.race_ticks = (60 + try % 50) * TICKS_PER_SECOND;
        micros_t start = clock_now();
        cup_publish(&cup, start);
        MUST(player_waits_for(racer, sandbox_format("rival 1:%02d", try % 50)));
        times[try] = clock_now() - start;
    }
    printf("from a rival's final tick to our screen: median %.0f ms, at most %.0f; %.1f MB\n",
           (double)bench_percentile(times, LATENCY_TRIES, 50) / 1000,
           (double)bench_percentile(times, LATENCY_TRIES, 100) / 1000,
           throng_most_megabytes_under(host.pid));
    cup_leave(&cup);
    throng_free(&throng);
}

/* The flood is as fast as it can be while staying under the limit that ends a visit. */
static void time_greed(struct host host, struct point size, const char *command, const char *keys)
{
    add_guest(host, size, sandbox_format("greedy %d", size.x), command);
    while (throng_attend(&throng, 1).pictures == 0)
        continue;
    micros_t start = clock_now();
    micros_t before = throng_cpu_under(host.pid);
    while (clock_now() < start + SECONDS(SECONDS_EACH)) {
        player_type(throng.guests[0], keys);
        player_pump(throng.guests[0], MILLISECONDS(2));
        usleep(keys[0] ? 2000 : 0);
    }
    printf("one guest at %dx%d%s takes %.1f %% of a core\n", size.x, size.y,
           keys[0] ? " who floods it with restarts" : "",
           100 * (double)(throng_cpu_under(host.pid) - before) / (double)(clock_now() - start));
    throng_free(&throng);
}

void bench_server(void)
{
    const char *old = getenv("TUMBLEDOWN_1_0");
    struct host host = hosts_start_sshd("");
    double before = old && *old ? drive(host, old, FEW, BRISK_TAPS, "OpenSSH-and-1.0") : 0;
    hosts_stop(host);

    host = hosts_serve(RAISED_LIMITS);
    double now = drive(host, NULL, FEW, BRISK_TAPS, "serve");
    if (before > 0)
        printf("  which is %.2f times less than version 1.0\n", before / now);
    drive(host, NULL, MANY, STEADY_TAPS, "serve");
    drive(host, NULL, THRONG_MOST, STEADY_TAPS, "serve");
    report_lost_ticks(FEW + MANY + THRONG_MOST);
    connect_at_once(host);
    time_rival(host);
    time_greed(host, (struct point){1000, 500}, "demo hills", "");
    time_greed(host, (struct point){80, 24}, "hills", " r");
    hosts_stop(host);
}
