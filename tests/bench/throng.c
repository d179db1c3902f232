#include "bench/throng.h"

#include "base/memory.h"

#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FAMILY = 4 * THRONG_MOST };

/* True for a picture. The game has begun once it asks something, and what comes before is not its.
 */
static bool answer(struct player *guest, bool *has_begun)
{
    static char bytes[1 << 16];
    char answers[512] = "";
    ssize_t length = read(guest->master, bytes, sizeof bytes - 1);
    bytes[length > 0 ? length : 0] = '\0';
    for (const char *at = bytes; (at = strchr(at, '\033')) && strlen(answers) < 500; at++)
        if (strncmp(at, "\033[5n", 4) == 0 || strncmp(at, "\033[c", 3) == 0)
            strncat(answers, at[2] == '5' ? "\033[0n" : "\033[?1c", 8);
    if (answers[0])
        player_type(guest, answers);
    *has_begun |= answers[0] != '\0';
    return length > 0 && *has_begun;
}

struct throng_figures throng_attend(struct throng *throng, int seconds)
{
    micros_t tap_every = SECONDS(1) / max_int(throng->taps, 1);
    struct pollfd waits[THRONG_MOST];
    micros_t next_tap[THRONG_MOST] = {0};
    micros_t start = clock_now();
    for (int i = 0; i < throng->count; i++) {
        waits[i] = (struct pollfd){throng->guests[i]->master, POLLIN, 0};
        next_tap[i] = start + tap_every * i / throng->count;
        throng->pictures[i] = 0;
    }
    for (micros_t now = start; now < start + SECONDS(seconds); now = clock_now()) {
        usleep(2000); /* so that polling so many takes little from the server */
        poll(waits, (nfds_t)throng->count, 0);
        for (int i = 0; i < throng->count; i++) {
            throng->pictures[i] +=
                waits[i].revents && answer(throng->guests[i], &throng->has_begun[i]);
            if (throng->taps > 0 && now >= next_tap[i]) {
                player_type(throng->guests[i], throng->has_begun[i] ? KEY_RIGHT "\r" : "");
                next_tap[i] += tap_every;
            }
        }
    }
    struct throng_figures figures = {.least_rate = 1e9};
    for (int i = 0; i < throng->count; i++) {
        figures.pictures += throng->pictures[i];
        figures.least_rate = min_real(figures.least_rate, (double)throng->pictures[i] / seconds);
    }
    figures.mean_rate = (double)figures.pictures / throng->count / seconds;
    return figures;
}

void throng_await(struct throng *throng)
{
    enum { MOST_SECONDS = 60 };
    for (int seconds = 0; throng_attend(throng, 1).least_rate == 0; seconds++)
        MUST(seconds < MOST_SECONDS);
}

void throng_free(struct throng *throng)
{
    while (throng->count > 0)
        player_free(throng->guests[--throng->count]);
    memset(throng->has_begun, 0, sizeof throng->has_begun);
}

/* The process and all its descendants. Returns how many. */
static int list_family(pid_t pid, pid_t family[MOST_FAMILY])
{
    glob_t found = {0};
    int count = 1;
    family[0] = pid;
    MUST(glob("/proc/[0-9]*/stat", 0, NULL, &found) == 0);
    pid_t *parents = memory_zeroed(found.gl_pathc, sizeof *parents);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char line[512];
        FILE *file = fopen(found.gl_pathv[i], "r");
        if (file && fgets(line, sizeof line, file))
            parents[i] = (pid_t)strtol(strrchr(line, ')') + strlen(") S "), NULL, 10);
        if (file)
            fclose(file);
    }
    for (int member = 0; member < count; member++)
        for (size_t i = 0; i < found.gl_pathc && count < MOST_FAMILY; i++)
            if (parents[i] == family[member])
                family[count++] = (pid_t)strtol(found.gl_pathv[i] + strlen("/proc/"), NULL, 10);
    free(parents);
    globfree(&found);
    return count;
}

micros_t throng_cpu_under(pid_t pid)
{
    pid_t family[MOST_FAMILY];
    micros_t total = 0;
    for (int count = list_family(pid, family); count > 0; count--) {
        clockid_t clock = 0;
        total += clock_getcpuclockid(family[count - 1], &clock) == 0 ? clock_read(clock) : 0;
    }
    return total;
}

double throng_most_megabytes_under(pid_t pid)
{
    static const char LABEL[] = "Private_Dirty:";
    pid_t family[MOST_FAMILY];
    double most = 0;
    for (int count = list_family(pid, family); count > 1; count--) {
        struct buffer text =
            sandbox_read(sandbox_format("/proc/%d/smaps_rollup", family[count - 1]));
        const char *line = strstr((const char *)text.bytes, LABEL);
        most = max_real(most, line ? strtod(line + strlen(LABEL), NULL) / 1024 : 0);
        buffer_free(&text);
    }
    return most;
}
