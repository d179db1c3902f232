/* A program on a pseudo-terminal, with a player at it who waits for the screen, not for time. */
#ifndef TUMBLEDOWN_SUPPORT_PLAYER_H
#define TUMBLEDOWN_SUPPORT_PLAYER_H

#include "base/clock.h"
#include "support/emulator.h"
#include "support/sandbox.h"

#include <sys/resource.h>
#include <termios.h>

#define KEY_UP "\033[A"
#define KEY_DOWN "\033[B"
#define KEY_RIGHT "\033[C"
#define KEY_LEFT "\033[D"

struct player_setup {
    int columns, rows; /* 80x24 if 0 */
    bool has_kitty;    /* offers the kitty keyboard protocol */
    bool is_silent;    /* answers nothing */
    bool is_latin1;
    bool ignores_status;            /* as st does */
    bool slips_past_edge;           /* or says so, as zellij does */
    int round_trip_ms;              /* by which all that it types and answers is late */
    const char *const *environment; /* NAME=VALUE */
};

struct player {
    struct player_setup setup;
    struct emulator screen;
    int master, slave;
    pid_t pid;
    int status; /* -1 while it runs */
    struct rusage usage;
    struct termios first_settings;
    struct buffer seen; /* all that it wrote, with a NUL after */
    struct buffer late; /* bytes on their way to it, each behind the time that it is due */
};

struct player *player_start(struct player_setup setup, const char *const *words);
#define PLAY(...) player_start((struct player_setup){0}, WORDS(sandbox_program(), __VA_ARGS__))
/* Kills it if it still runs. */
void player_free(struct player *player);
void player_type(struct player *player, const char *keys);
/* Only for showing that something does not happen. */
void player_idles(struct player *player, micros_t time);
void player_resize(struct player *player, int columns, int rows);
/* Takes in what has been written, waiting at most this long for something. */
bool player_pump(struct player *player, micros_t most);
bool player_sees(struct player *player, const char *text);
/* These give up after a long while, show the screen on stderr, and return false. `keys` may be
 * NULL; otherwise they are typed again and again, as a held key's repeats. */
bool player_holds_until(struct player *player, const char *keys,
                        bool (*is_done)(struct player *, const void *), const void *context);
bool player_waits_for(struct player *player, const char *text);
bool player_holds_for(struct player *player, const char *keys, const char *text);
bool player_holds_for_points(struct player *player, const char *keys);
bool player_waits_for_no(struct player *player, const char *text);
/* Its exit status, or -1. */
int player_waits_for_exit(struct player *player);
int player_quits(struct player *player);
/* The number after `label` on the screen, or INT_MIN. */
int player_reads(struct player *player, const char *label);
/* Of a demo of hills: whether its pictures stop while it gets no answers, and then go on. */
bool player_is_paced(struct player *player);
/* What has not been put back as it was, or NULL. */
const char *player_finds_left_behind(struct player *player);

#endif
