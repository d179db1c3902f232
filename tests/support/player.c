#include "support/player.h"

#include "base/files.h"
#include "base/memory.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const micros_t PATIENCE = SECONDS(60), REPEAT_PERIOD = MILLISECONDS(30);

struct player *player_start(struct player_setup setup, const char *const *words)
{
    sandbox_enter();
    setup.columns = setup.columns ? setup.columns : 80;
    setup.rows = setup.rows ? setup.rows : 24;
    struct player *player = memory_zeroed(1, sizeof *player);
    *player = (struct player){
        .setup = setup, .screen = emulator_make(setup.columns, setup.rows), .status = -1};

    *buffer_room(&player->seen, 1) = '\0';
    struct winsize size = {(unsigned short)setup.rows, (unsigned short)setup.columns, 0, 0};
    sandbox_open_pty(&player->master, &player->slave);
    ioctl(player->slave, TIOCSWINSZ, &size);
    tcgetattr(player->slave, &player->first_settings);
    player->pid = fork();
    if (player->pid == 0) {
        setsid();
        ioctl(player->slave, TIOCSCTTY, 0);
        for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
            dup2(player->slave, standard);
        for (const char *const *setting = setup.environment; setting && *setting; setting++)
            putenv((char *)*setting);
        sandbox_become(words);
    }
    return player;
}

static bool has_ended(struct player *player, const void *context)
{
    (void)context;
    int status = 0;
    if (player->status < 0 && wait4(player->pid, &status, WNOHANG, &player->usage) == player->pid)
        player->status = sandbox_status(status);
    return player->status >= 0;
}

void player_free(struct player *player)
{
    if (!has_ended(player, NULL)) {
        kill(player->pid, SIGKILL);
        waitpid(player->pid, NULL, 0);
    }
    close(player->master);
    close(player->slave);
    emulator_free(&player->screen);
    buffer_free(&player->seen);
    buffer_free(&player->late);
    free(player);
}

struct late_byte {
    micros_t due;
    char byte;
};

static void deliver(struct player *player)
{
    struct buffer due = {0};
    struct late_byte next;
    int taken = 0;
    for (micros_t now = clock_now(); taken < player->late.length; taken += (int)sizeof next) {
        memcpy(&next, player->late.bytes + taken, sizeof next);
        if (next.due > now)
            break;
        buffer_add(&due, &next.byte, 1);
    }
    buffer_drop_front(&player->late, taken);
    MUST(files_write(player->master, due.bytes, due.length));
    buffer_free(&due);
}

void player_type(struct player *player, const char *keys)
{
    micros_t due = clock_now() + MILLISECONDS(player->setup.round_trip_ms);
    for (; *keys; keys++)
        buffer_add(&player->late, &(struct late_byte){due, *keys}, sizeof(struct late_byte));
    deliver(player);
}

void player_idles(struct player *player, micros_t time)
{
    for (micros_t until = clock_now() + time; clock_now() < until;)
        player_pump(player, MILLISECONDS(2));
}

void player_resize(struct player *player, int columns, int rows)
{
    emulator_resize(&player->screen, max_int(columns, 2), max_int(rows, 2)); /* libvterm's least */
    ioctl(player->master, TIOCSWINSZ,
          &(struct winsize){(unsigned short)rows, (unsigned short)columns, 0, 0});
}

bool player_pump(struct player *player, micros_t most)
{
    enum { MOST_BYTES = 1 << 16 };
    deliver(player);
    if (poll(&(struct pollfd){player->master, POLLIN, 0}, 1, (int)(most / 1000)) <= 0)
        return false;
    uint8_t *bytes = buffer_room(&player->seen, MOST_BYTES + 1);
    int length = max_int((int)read(player->master, bytes, MOST_BYTES), 0);
    bytes[length] = '\0';
    player->seen.length += length;
    if (player->setup.has_kitty && strstr((const char *)bytes, "\033[?u"))
        player_type(player, "\033[?0u");
    emulator_feed(&player->screen, bytes, length);
    char answers[4096];
    answers[vterm_output_read(player->screen.term, answers, sizeof answers - 1)] = '\0';
    char *width = player->setup.is_latin1 ? strstr(answers, ";3R") : NULL;
    if (width)
        width[1] = '6'; /* the five bytes of the question, as five letters */
    for (char *status = NULL;
         player->setup.ignores_status && (status = strstr(answers, "\033[0n"));)
        memmove(status, status + 4, strlen(status + 4) + 1);
    char *edge = player->setup.slips_past_edge ? strstr(answers, "[1;80R") : NULL;
    if (edge)
        edge[4] = '1';
    player_type(player, player->setup.is_silent ? "" : answers);
    return length > 0;
}

bool player_sees(struct player *player, const char *text)
{
    return strstr(emulator_text(&player->screen), text) != NULL;
}

bool player_holds_until(struct player *player, const char *keys,
                        bool (*is_done)(struct player *, const void *), const void *context)
{
    micros_t next_key = 0;
    for (micros_t until = clock_now() + PATIENCE; clock_now() < until;) {
        bool has_gone = has_ended(player, NULL);
        bool has_written = player_pump(player, MILLISECONDS(has_gone ? 20 : 2));
        if (is_done(player, context))
            return true;
        if (has_gone && !has_written)
            break;
        if (keys && clock_now() >= next_key) {
            player_type(player, keys);
            next_key = clock_now() + REPEAT_PERIOD;
        }
    }
    fprintf(stderr, "gave up waiting, with status %d and this on screen:\n%s", player->status,
            emulator_text(&player->screen));
    return false;
}

static bool shows(struct player *player, const void *text)
{
    return player_sees(player, text);
}

static bool lacks(struct player *player, const void *text)
{
    return !player_sees(player, text);
}

bool player_waits_for(struct player *player, const char *text)
{
    return player_holds_until(player, NULL, shows, text);
}

bool player_holds_for(struct player *player, const char *keys, const char *text)
{
    return player_holds_until(player, keys, shows, text);
}

bool player_waits_for_no(struct player *player, const char *text)
{
    return player_holds_until(player, NULL, lacks, text);
}

int player_waits_for_exit(struct player *player)
{
    player_holds_until(player, NULL, has_ended, NULL);
    while (player->master >= 0 && player_pump(player, MILLISECONDS(20)))
        continue;
    return player->status;
}

int player_quits(struct player *player)
{
    player_type(player, "q");
    return player_waits_for_exit(player);
}

int player_reads(struct player *player, const char *label)
{
    const char *found = strstr(emulator_text(&player->screen), label);
    return found ? (int)strtol(found + strlen(label), NULL, 10) : INT_MIN;
}

static bool has_driven(struct player *player, const void *metres)
{
    return player_reads(player, "BEST ") >= *(const int *)metres;
}

bool player_is_paced(struct player *player)
{
    enum { MOST_UNANSWERED_BYTES = 40000 };
    if (!player_holds_until(player, NULL, has_driven, &(int){3}))
        return false;
    player->setup.is_silent = true;
    int before = player->seen.length;
    for (int quiet = 0; quiet < 3 && player->seen.length - before < MOST_UNANSWERED_BYTES;) {
        int metres = player_reads(player, "BEST ");
        player_idles(player, MILLISECONDS(200));
        quiet = player_reads(player, "BEST ") == metres ? quiet + 1 : 0;
    }
    player->setup.is_silent = false;
    return player->seen.length - before < MOST_UNANSWERED_BYTES &&
           player_holds_until(player, NULL, has_driven, &(int){player_reads(player, "BEST ") + 1});
}

static bool was_left_on(const char *seen, const char *on, const char *off)
{
    const char *last = NULL;
    for (const char *at = seen; (at = strstr(at, on)); at++)
        last = at;
    return last && !strstr(last, off);
}

const char *player_finds_left_behind(struct player *player)
{
    static const char *const modes[][2] = {
        {"[?1049h", "[?1049l"}, {"[?25l", "[?25h"},     {"[?7l", "[?7h"},
        {"[?1000h", "[?1000l"}, {"[?1004h", "[?1004l"}, {"[?1006h", "[?1006l"},
        {"[?2004h", "[?2004l"}, {"[?2026h", "[?2026l"}, {"[>15u", "[<u"},
        {"\033]4;", "never"},   {"\033]104", "never"},
    };
    for (int i = 0; i < COUNT_OF(modes); i++)
        if (was_left_on((const char *)player->seen.bytes, modes[i][0], modes[i][1]))
            return modes[i][0];
    struct termios settings = player->first_settings;
    tcgetattr(player->slave, &settings);
    const struct termios *first = &player->first_settings;
    if (settings.c_iflag != first->c_iflag || settings.c_oflag != first->c_oflag ||
        settings.c_lflag != first->c_lflag ||
        memcmp(settings.c_cc, first->c_cc, sizeof settings.c_cc) != 0 ||
        fcntl(player->slave, F_GETFL) & O_NONBLOCK)
        return "tty settings";
    settings.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(player->slave, TCSANOW, &settings);
    bool has_input = poll(&(struct pollfd){player->slave, POLLIN, 0}, 1, 0) > 0;
    tcsetattr(player->slave, TCSANOW, first);
    return has_input ? "input for the shell" : NULL;
}

static bool has_points(struct player *player, const void *context)
{
    (void)context;
    return player_reads(player, "SCORE ") > 0;
}

bool player_holds_for_points(struct player *player, const char *keys)
{
    return player_holds_until(player, keys, has_points, NULL);
}
