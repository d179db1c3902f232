/* What a run is asked to be, and the header that this gives it: its board, seed and player. */
#ifndef TUMBLEDOWN_RUN_REQUEST_H
#define TUMBLEDOWN_RUN_REQUEST_H

#include "run/context.h"
#include "stage/pack.h"
#include "store/replay_fields.h"

enum run_purpose {
    RUN_FOR_SCORE,
    RUN_FOR_DEMO, /* the autopilot's, kept only by --record */
    RUN_UNKEPT,   /* behind the menu, or of a stage that is being painted */
};

struct run_request {
    enum game_kind game;
    enum run_purpose purpose;
    bool is_daily;
    const uint64_t *seed; /* in place of what the options give, or NULL */
    int vehicle;
    struct stage *stage; /* NULL for the campaign or for endless ground. The run takes it over */
    const struct race_ground *race; /* or NULL */
    struct pack *pack;              /* in place of the campaign, or NULL. Likewise */
};

/* As the options have it, with no stage. */
struct run_request request_for(const struct run_context *context, enum game_kind game,
                               enum run_purpose purpose);
/* Loads its stage or pack, and makes the game the one that this is for. */
bool request_load(struct run_request *request, const struct stage_entry *entry,
                  struct error *error);
/* Makes it a race there, and loads the stage if there is one. */
bool request_load_race(struct run_request *request, const struct catalogue *catalogue,
                       const struct race_ground *ground, struct error *error);
/* Only for one that no run has taken over. */
void request_free(struct run_request *request);

struct game_setup request_setup(const struct run_request *request, uint64_t seed);
struct run_header request_header(const struct run_request *request,
                                 const struct run_options *options);
/* These are what the header is made from. `own_name` is a stage's or a pack's, or NULL. */
void request_name_board(char name[NAME_CAPACITY], const struct run_header *header,
                        const char *own_name, bool is_daily, int vehicle);
uint64_t request_daily_seed(int64_t seconds);

#endif
