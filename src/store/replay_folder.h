/* The replays folder. A run is NAME.run while it can be resumed, locked while it is being played,
 * and NAME.replay once it is over. Paths returned are the caller's to free. */
#ifndef TUMBLEDOWN_STORE_REPLAY_FOLDER_H
#define TUMBLEDOWN_STORE_REPLAY_FOLDER_H

#include "store/scores.h"

struct replay_folder_limits {
    int recent, best, unfinished; /* how many of each are kept */
    int megabytes;                /* in all, beside runs being played */
};

/* A run that this process holds. A zeroed one holds none. */
struct replay_slot {
    char *path;
    int descriptor;
    char name[SCORE_REPLAY_CAPACITY];
};

enum replay_fate { FATE_FINISHED, FATE_UNFINISHED, FATE_DISCARDED };

bool replay_folder_create(struct replay_slot *slot, const char *folder, struct error *error);
/* Takes the newest unfinished run that nobody is playing. `player` may be NULL, for anyone's. */
bool replay_folder_take_unfinished(struct replay_slot *slot, const char *folder,
                                   const char *player);
/* Makes it the newest. The file system's own clock is too coarse to order a restart's two runs. */
void replay_folder_touch(const struct replay_slot *slot);
void replay_folder_release(struct replay_slot *slot, enum replay_fate fate);
/* Of a finished run, whether or not it is still there. */
char *replay_folder_path(const char *folder, const char *name);
/* The run last written to, finished or not; or NULL. */
char *replay_folder_latest(const char *folder);
/* A replay may be passed on, so it does not say where its pack is. A link in `packs/`, named by the
 * pack's hash, does. */
void replay_folder_note_pack(const char *folder, uint32_t hash, const char *pack_path);
char *replay_folder_pack_path(const char *folder, uint32_t hash);
/* Scores the unfinished run in a slot as it was left, and says what is to become of its file. */
typedef enum replay_fate replay_folder_ending_t(const char *folder, const struct replay_slot *slot,
                                                time_t left);

/* Deletes what is past the limits, but only files that replay_folder_create() named. An unfinished
 * run that has to make room is ended. */
void replay_folder_prune(const char *folder, struct replay_folder_limits limits,
                         replay_folder_ending_t *end_run);

#endif
