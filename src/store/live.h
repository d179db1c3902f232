/* What a guest's process tells the others: where the guest is, and how they stand in a race. Each
 * function both writes and reads, and reading leaves only values that are safe to use. */
#ifndef TUMBLEDOWN_STORE_LIVE_H
#define TUMBLEDOWN_STORE_LIVE_H

#include "base/clock.h"
#include "game/scene.h"
#include "store/board.h"
#include "store/codec.h"

enum { LIVE_TABLE_CAPACITY = 32, LIVE_CUP_ROUNDS = 4, LIVE_MOST_AUTOPILOTS = 3 };

enum activity {
    ACTIVITY_MENU,
    ACTIVITY_PLAYING,
    ACTIVITY_WATCHING,
    ACTIVITY_LOBBY,
    ACTIVITY_RACING
};

struct whereabouts {
    char name[NAME_CAPACITY]; /* empty until they have one */
    enum activity activity;
    enum game_kind game;
    char run[BOARD_RUN_CAPACITY];    /* that they are playing, or empty */
    char table[LIVE_TABLE_CAPACITY]; /* the file of the race that they sit at, or empty */
};

/* What a table has agreed on. Times are the machine's own, as clock_now() gives them. */
struct race_plan {
    micros_t cup; /* its first start, which names it; or 0 before the first */
    int kind;     /* a game, or GAME_COUNT for them all in turn */
    int round;    /* from 0; LIVE_CUP_ROUNDS once they are over */
    micros_t start;
};

struct racer {
    int64_t visit; /* tells one taker of a seat from the next */
    char name[NAME_CAPACITY];
    micros_t written;
    struct race_plan plan;
    int wanted_kind;
    micros_t wanted_at, ready_at; /* 0 if they have not said */
    struct race_plan entered;     /* the last round that they started in */
    char run[BOARD_RUN_CAPACITY];
    bool is_away;                                       /* so that nobody waits for them */
    bool has_given_up;                                  /* that round */
    int autopilots;                                     /* in that round */
    int points, autopilot_points[LIVE_MOST_AUTOPILOTS]; /* in the plan's cup */
    struct scene scene;                                 /* of the player alone */
};

void live_code_whereabouts(struct codec *codec, struct whereabouts *whereabouts);
void live_code_racer(struct codec *codec, struct racer *racer);

#endif
