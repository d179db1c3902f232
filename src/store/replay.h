/* Reads a replay: any tick's scene and ground, without the rules that made them. */
#ifndef TUMBLEDOWN_STORE_REPLAY_H
#define TUMBLEDOWN_STORE_REPLAY_H

#include "store/replay_chunk.h"
#include "store/replay_fields.h"

enum replay_ending { REPLAY_FINISHED, REPLAY_LEFT, REPLAY_CUT_OFF, REPLAY_DAMAGED };

struct replay_part {
    struct chunk chunk;
    int first_tick;
};

struct replay_parts {
    struct replay_part *items;
    int count, capacity;
};

struct replay {
    struct run_header header;
    enum replay_ending ending;
    struct chunk_cursor whole; /* after the last whole chunk */
    int tick_count;
    struct replay_parts terms, legs, ticks, mountains;
    FILE *file;
    bool skips_ground;
    bool has_empty_leg; /* after the last of `legs` */

    /* What replay_go_to() last reached. */
    int tick; /* from 0 */
    buttons_t buttons;
    struct scene scene;
    int leg;
    struct game_setup setup;
    struct stage *stage; /* NULL in endless hills. A caller may take it over, before closing */
    struct grid ring;
    struct backdrop backdrop;

    int part, mountain_number;
    struct mountain mountain;
    struct buffer plain;
    struct codec codec;
};

/* Reads no further than the header. */
bool replay_peek(const char *path, struct run_header *header);
/* Opens at the first tick. An error begins with the path. */
bool replay_open(struct replay *replay, const char *path, struct error *error);
/* Likewise, but quickly whatever its stages' size. It has no stage and no backdrop. */
bool replay_open_without_ground(struct replay *replay, const char *path, struct error *error);
/* Takes in what has been written to its end since. */
void replay_grow(struct replay *replay);
void replay_close(struct replay *replay);
/* The next tick is quick, and any other takes at most a second's. False if it cannot be read. */
bool replay_go_to(struct replay *replay, int tick);
/* One past a leg's last tick. */
int replay_leg_end(const struct replay *replay, int leg);
/* Makes `backdrop` hold the ground around the scene. */
void replay_fill_ground(struct replay *replay);
/* The caller frees the hashes, whether or not this succeeds. */
bool replay_read_terms(const struct replay *replay, int number, struct run_terms *terms);
bool replay_read_mountain(const struct replay *replay, int number, struct mountain *mountain);

#endif
