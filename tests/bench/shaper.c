#include "bench/shaper.h"

#include "base/files.h"
#include "bench/bench.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

enum { QUEUED_PIECES = 1 << 12 };

struct way {
    int from, to;
    struct buffer bytes;
    struct {
        micros_t due;
        int length;
    } pieces[QUEUED_PIECES];
    int first, end;
    micros_t free_at;
};

/* Returns its lag, or -1 once the sender has gone. */
static micros_t take_in(struct way *way, int kbit, int round_trip_ms, long *bytes)
{
    enum { MOST_BYTES = 1 << 16 };
    int length = (int)read(way->from, buffer_room(&way->bytes, MOST_BYTES), MOST_BYTES);
    micros_t now = clock_now();
    if (length <= 0 || way->end - way->first == QUEUED_PIECES)
        return -1;
    *bytes += length;
    way->bytes.length += length;
    way->free_at = clock_later(way->free_at, now) + (kbit ? (micros_t)length * 8000 / kbit : 0);
    way->pieces[way->end % QUEUED_PIECES].due = way->free_at + MILLISECONDS(round_trip_ms) / 2;
    way->pieces[way->end % QUEUED_PIECES].length = length;
    return way->pieces[way->end++ % QUEUED_PIECES].due - now;
}

static void pass_on(struct way *way)
{
    for (; way->first < way->end && way->pieces[way->first % QUEUED_PIECES].due <= clock_now();
         way->first++) {
        int length = way->pieces[way->first % QUEUED_PIECES].length;
        files_write(way->to, way->bytes.bytes, length);
        buffer_drop_front(&way->bytes, length);
    }
}

static _Noreturn void run(struct shaped_link *link, int client, int server, int kbit,
                          int round_trip_ms)
{
    static struct way down;
    static struct way up;
    down.from = up.to = server;
    down.to = up.from = client;
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    for (micros_t lag = 0; lag >= 0;) {
        struct pollfd waits[] = {{server, POLLIN, 0}, {client, POLLIN, 0}};
        poll(waits, 2, 1);
        if (waits[0].revents && (lag = take_in(&down, kbit, round_trip_ms, &link->bytes)) >= 0)
            link->lags[link->pieces++ % SHAPER_MOST_PIECES] = lag;
        if (waits[1].revents && take_in(&up, 0, round_trip_ms, &(long){0}) < 0)
            break;
        pass_on(&down);
        pass_on(&up);
    }
    _exit(0);
}

struct shaped_link *shaper_start(struct host server, int kbit, int round_trip_ms)
{
    struct shaped_link *link =
        mmap(NULL, sizeof *link, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int listener = hosts_listen(link->host.port);
    pid_t pid = fork();
    if (pid == 0) {
        int client = accept(listener, NULL, NULL);
        run(link, client, hosts_connect(server.port), kbit, round_trip_ms);
    }
    link->host.pid = pid;
    close(listener);
    return link;
}

int shaper_lag_ms_p95(struct shaped_link *link)
{
    return (int)(bench_percentile(link->lags, link->pieces, 95) / 1000);
}

void shaper_stop(struct shaped_link *link)
{
    hosts_stop(link->host);
    munmap(link, sizeof *link);
}
