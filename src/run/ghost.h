/* A stored run, kept in step with the one being played. */
#ifndef TUMBLEDOWN_RUN_GHOST_H
#define TUMBLEDOWN_RUN_GHOST_H

#include "store/replay.h"

/* A zeroed one shows nothing. */
struct ghost {
    struct replay replay;
    int tick, end_tick; /* of the replay: level with the run, and past the leg being raced */
    bool is_racing, is_waiting;
};

/* A replay that is gone or cannot be read just means no ghost. */
void ghost_open(struct ghost *ghost, const char *path);
void ghost_close(struct ghost *ghost);
/* Lines up with the same stage of the stored run, if it got that far. */
void ghost_start_leg(struct ghost *ghost, int stages_cleared, const struct stage *stage);
void ghost_step(struct ghost *ghost, buttons_t players_buttons);
/* Catches up with the last leg of a run that is being resumed. */
void ghost_skip(struct ghost *ghost, struct replay *resumed);
/* As it will be so many ticks on, or NULL. */
const struct scene *ghost_scene(struct ghost *ghost, int ahead_ticks);

#endif
