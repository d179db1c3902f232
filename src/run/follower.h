/* A replay that is read while it is still being written. */
#ifndef TUMBLEDOWN_RUN_FOLLOWER_H
#define TUMBLEDOWN_RUN_FOLLOWER_H

#include "store/replay.h"

/* A zeroed one follows none. */
struct follower {
    struct replay replay;
    char name[BOARD_RUN_CAPACITY];
    int calls; /* since it last looked at the file */
};

/* Call it once a tick. Turns to that run if it was on another, and looks now and then for more of
 * it. False while there is nothing of it to show. */
bool follower_look(struct follower *follower, const char *folder, const char *name,
                   bool needs_ground);
/* Or to the nearest tick that there is. */
bool follower_go_to(struct follower *follower, int tick);
void follower_close(struct follower *follower);

#endif
