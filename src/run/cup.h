/* A table of up to eight guests, who race cups of several rounds.
 *
 * Nobody leads. Each publishes the plan that they know of, and takes any newer one that they see.
 * Whoever first sees that a cup or a round is due announces its start, a few seconds off, and of
 * two such starts the earlier stands. So no guest ever waits for an answer from another. */
#ifndef TUMBLEDOWN_RUN_CUP_H
#define TUMBLEDOWN_RUN_CUP_H

#include "game/game.h"
#include "store/live.h"
#include "store/slots.h"

enum { CUP_SEATS = 8, CUP_LONGEST_ROUND_TICKS = 120 * TICKS_PER_SECOND };

#define CUP_COUNTDOWN SECONDS(3)
#define CUP_RESULTS SECONDS(5)
#define CUP_CHEERING MILLISECONDS(1600) /* from a round's end to its results */

enum cup_phase { CUP_IN_LOBBY, CUP_COUNTING_DOWN, CUP_RACING, CUP_SHOWING_RESULTS };

struct cup {
    struct slots slots; /* closed at home */
    char table[LIVE_TABLE_CAPACITY];
    int seat; /* -1 for one who only watches */
    struct racer own;
    struct racer others[CUP_SEATS];
    bool is_there[CUP_SEATS], is_held[CUP_SEATS];
    micros_t holders_checked;
    struct buffer record;
};

/* `folder` is NULL at home, and `room` is empty for the open lobby. */
bool cup_join(struct cup *cup, const char *folder, const char *room, const char *name, micros_t now,
              struct error *error);
bool cup_watch(struct cup *cup, const char *folder, const char *table);
void cup_leave(struct cup *cup);

/* Reads the others, and moves the plan on if that is due. */
void cup_update(struct cup *cup, micros_t now);
void cup_publish(struct cup *cup, micros_t now);
/* NULL for an empty seat. */
const struct racer *cup_racer(const struct cup *cup, int seat);
enum cup_phase cup_phase(const struct cup *cup, micros_t now);
bool cup_is_ready(const struct cup *cup, const struct racer *racer);
/* When the cup will start without those who are not ready, or CLOCK_NEVER while nobody is. */
micros_t cup_lobby_closes(const struct cup *cup);
/* When the round will end without those who have not finished. */
micros_t cup_round_closes(const struct cup *cup);

bool cup_is_open_table(const char *table);
bool cup_is_same_round(const struct race_plan *a, const struct race_plan *b);
enum game_kind cup_game(const struct race_plan *plan);
const struct race_ground *cup_ground(const struct race_plan *plan);

#endif
