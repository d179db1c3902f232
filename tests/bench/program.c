#include "base/memory.h"
#include "bench/bench.h"
#include "support/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TRIES = 7, WATCH_SECONDS = 5 };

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
