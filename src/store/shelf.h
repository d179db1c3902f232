/* The replays folder. A run is NAME.run while it can be resumed, locked while it is being played,
 * and NAME.replay once it is over. Paths returned are the caller's to free. */
#ifndef TUMBLEDOWN_STORE_SHELF_H
#define TUMBLEDOWN_STORE_SHELF_H

#include "store/scores.h"

struct shelf_limits {
    int recent, best, unfinished; /* how many of each are kept */
    int megabytes;                /* in all, beside runs being played */
};

/* A run that this process holds. A zeroed one holds none. */
struct shelf_slot {
    char *path;
    int descriptor;
    char name[SCORE_REPLAY_CAPACITY];
};

enum shelf_fate { SHELF_FINISHED, SHELF_UNFINISHED, SHELF_DISCARDED };

bool shelf_create(struct shelf_slot *slot, const char *folder, struct error *error);
/* Takes the newest unfinished run that nobody is playing. `player` may be NULL, for anyone's. */
bool shelf_take_unfinished(struct shelf_slot *slot, const char *folder, const char *player);
/* Makes it the newest. The file system's own clock is too coarse to order a restart's two runs. */
void shelf_touch(const struct shelf_slot *slot);
void shelf_release(struct shelf_slot *slot, enum shelf_fate fate);
/* Of a finished run, whether or not it is still there. */
char *shelf_path(const char *folder, const char *name);
/* The run last written to, finished or not; or NULL. */
char *shelf_latest(const char *folder);
/* A replay may be passed on, so it does not say where its pack is. A link in `packs/`, named by the
 * pack's hash, does. */
void shelf_note_pack(const char *folder, uint32_t hash, const char *pack_path);
char *shelf_pack_path(const char *folder, uint32_t hash);
/* Deletes what is past the limits, but only files that shelf_create() named. */
void shelf_prune(const char *folder, struct shelf_limits limits);

#endif
