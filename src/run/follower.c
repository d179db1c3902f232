#include "run/follower.h"

#include "store/run_file.h"

#include <stdlib.h>
#include <string.h>

enum { LOOK_EVERY_TICKS = 6 };

bool follower_look(struct follower *follower, const char *folder, const char *name,
                   bool needs_ground)
{
    struct replay *replay = &follower->replay;
    if (strcmp(follower->name, name) != 0) {
        follower_close(follower);
        snprintf(follower->name, sizeof follower->name, "%s", name);
    }
    if (follower->calls++ % LOOK_EVERY_TICKS != 0)
        return replay->file;
    if (replay->file) {
        if (replay->ending != REPLAY_FINISHED)
            replay_grow(replay);
        return true;
    }
    struct error error;
    char *path = run_file_find(folder, name);
    bool is_open =
        path && (needs_ground ? replay_open : replay_open_without_ground)(replay, path, &error);
    free(path);
    return is_open;
}

bool follower_go_to(struct follower *follower, int tick)
{
    struct replay *replay = &follower->replay;
    return replay->file && replay_go_to(replay, clamp_int(tick, 0, replay->tick_count - 1));
}

void follower_close(struct follower *follower)
{
    replay_close(&follower->replay);
    *follower = (struct follower){0};
}
