#include "base/memory.h"
#include "bench/bench.h"
#include "support/player.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TRIES = 7, WATCH_SECONDS = 5, CROWD = 100, CROWD_SECONDS = 10 };

static double milliseconds_since(micros_t start)
{
    return (double)(clock_now() - start) / 1000;
}

/* Waits for the screen to be cleared and then filled, without the time that an emulator takes. */
static void await_picture(struct player *player)
{
    static char bytes[1 << 20];
    const char *cleared = NULL;
    for (size_t length = 0; !cleared || !strstr(cleared, "[?2026l");
         cleared = strstr(bytes, "\033[2J")) {
        ssize_t count = read(player->master, bytes + length, sizeof bytes - 1 - length);
        MUST(count > 0);
        length += (size_t)count;
        bytes[length] = '\0';
    }
}

static void time_start(const char *name, int columns, int rows, const char *const *words)
{
    double start_ms = 1e9;
    double resize_ms = 1e9;
    for (int try = 0; try < TRIES; try++) {
        micros_t start = clock_now();
        struct player *player =
            player_start((struct player_setup){.columns = columns, .rows = rows}, words);
        await_picture(player);
        start_ms = min_real(start_ms, milliseconds_since(start));
        player_free(player);
    }
    struct player *player =
        player_start((struct player_setup){.columns = columns, .rows = rows}, words);
    for (int try = 0; try < TRIES; try++) {
        for (micros_t until = clock_now() + MILLISECONDS(150); clock_now() < until;)
            player_pump(player, MILLISECONDS(5));
        player_resize(player, columns + try % 2 - 1, rows);
        micros_t start = clock_now();
        await_picture(player);
        resize_ms = min_real(resize_ms, milliseconds_since(start));
        player_type(player, "\033[0n\033[0n");
    }
    player_free(player);
    player = player_start((struct player_setup){.columns = columns, .rows = rows}, words);
    micros_t end = clock_now() + SECONDS(WATCH_SECONDS);
    player_idles(player, MILLISECONDS(50));
    player_type(player, player_sees(player, "Move to start") ? KEY_DOWN : "");
    while (clock_now() < end)
        player_pump(player, MILLISECONDS(5));
    player_quits(player);
    struct timeval user = player->usage.ru_utime;
    struct timeval system = player->usage.ru_stime;
    double cpu_seconds =
        (double)(user.tv_sec + system.tv_sec) + (double)(user.tv_usec + system.tv_usec) / 1e6;
    printf("%-20s %3dx%-3d %8.1f %9.1f %8.2f\n", name, columns, rows, start_ms, resize_ms,
           100 * cpu_seconds / WATCH_SECONDS);
    player_free(player);
}

void bench_program(void)
{
    static const struct point sizes[] = {{80, 24}, {200, 50}, {400, 110}};
    const char *program = sandbox_program();
    puts("                     size     start ms  resize ms  % of a core, start included");
    for (const struct point *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        time_start("menu", size->x, size->y, WORDS(program, "--seed=9001"));
        time_start("demo hills", size->x, size->y, WORDS(program, "demo", "hills", "--seed=9001"));
        time_start("girders", size->x, size->y, WORDS(program, "girders", "--seed=9001"));
    }
    time_start("girders tumbledown", 80, 24,
               WORDS(program, "girders", "tumbledown", "--seed=9001"));
    time_start("hills old-mine", 80, 24, WORDS(program, "hills", "old-mine"));
}

static long private_kilobytes(pid_t pid)
{
    struct buffer status = sandbox_read(sandbox_format("/proc/%d/smaps_rollup", (int)pid));
    long kilobytes =
        strtol(strstr((char *)status.bytes, "Private_Dirty:") + strlen("Private_Dirty:"), NULL, 10);
    buffer_free(&status);
    return kilobytes;
}

/* A guest answers queries, and taps the gas, or starts again, ten times a second. A read is a
 * picture, unless two have come together, so the count errs low. */
static void serve(struct player **guests, int *pictures, int seconds)
{
    struct pollfd reloads[CROWD];
    for (int i = 0; i < CROWD; i++)
        reloads[i] = (struct pollfd){guests[i]->master, POLLIN, 0};
    for (micros_t until = clock_now() + SECONDS(seconds), next_key = 0; clock_now() < until;) {
        poll(reloads, CROWD, 5);
        bool types = clock_now() >= next_key;
        next_key = types ? clock_now() + MILLISECONDS(100) : next_key;
        for (int i = 0; i < CROWD; i++) {
            char bytes[1 << 15];
            ssize_t length = reloads[i].revents ? read(reloads[i].fd, bytes, sizeof bytes - 1) : 0;
            bytes[length > 0 ? length : 0] = '\0';
            pictures[i] += length > 0;
            for (const char *at = bytes; (at = strchr(at, '\033')); at++)
                player_type(guests[i], strncmp(at, "\033[5n", 4) == 0  ? "\033[0n"
                                       : strncmp(at, "\033[c", 3) == 0 ? "\033[?1c"
                                                                       : "");
            player_type(guests[i], types ? KEY_RIGHT "\r" : "");
        }
    }
}

void bench_crowd(void)
{
    struct player *guests[CROWD];
    int pictures[CROWD] = {0};
    for (int i = 0; i < CROWD; i++)
        guests[i] =
            PLAY("--host", "arcade", "--name", sandbox_format("guest %d", i), "hills", "--daily");
    serve(guests, pictures, 2);
    memset(pictures, 0, sizeof pictures);
    serve(guests, pictures, CROWD_SECONDS);
    int fewest = pictures[0];
    int total = 0;
    long most_kilobytes = 0;
    for (int i = 0; i < CROWD; i++) {
        long kilobytes = private_kilobytes(guests[i]->pid);
        fewest = min_int(fewest, pictures[i]);
        total += pictures[i];
        most_kilobytes = kilobytes > most_kilobytes ? kilobytes : most_kilobytes;
    }
    for (int i = 0; i < CROWD; i++)
        player_free(guests[i]);
    MUST(fewest > 0);
    printf("%d guests in hills at 80x24: %.1f pictures/s on average, %.1f for the slowest; at most "
           "%.1f MB each\n",
           CROWD, (double)total / CROWD / CROWD_SECONDS, (double)fewest / CROWD_SECONDS,
           (double)most_kilobytes / 1024);
}
