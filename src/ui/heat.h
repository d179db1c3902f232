/* One round of a cup as it is on this screen: driven by the player, or else looked on at through
 * one racer's growing replay. */
#ifndef TUMBLEDOWN_UI_HEAT_H
#define TUMBLEDOWN_UI_HEAT_H

#include "run/field.h"
#include "ui/replay_view.h"
#include "ui/session.h"

/* A zeroed one is closed, once it has its session and its cup. */
struct heat {
    struct session *session;
    struct cup *cup;
    struct field field;
    bool is_driven;
    int ticks; /* that have been driven */
    struct run_view driven;
    int best_part;
    micros_t advanced_at; /* when it last got further than ever */

    int followed; /* an entrant's number */
    struct follower follower;
    struct replay_view replayed;
    bool has_replay;
};

/* For the round that the cup has now. The player drives if they have a seat and are in time. */
bool heat_open(struct heat *heat, struct error *error);
void heat_close(struct heat *heat);
/* Keeps it level with the clock, however late this is called. */
void heat_tick(struct heat *heat);
void heat_steer(struct heat *heat);
void heat_finish(struct heat *heat);
/* Whether the player is still in the round, and has for some time neither gained nor pressed a key.
 */
bool heat_is_idling(const struct heat *heat);
/* Looks on at the next guest, or the one before. */
void heat_turn(struct heat *heat, int direction);
/* The player's own, or the one who is looked on at; or NULL. */
const struct entrant *heat_entrant(const struct heat *heat);
/* False if there is nothing to show yet. */
bool heat_draw(struct heat *heat, struct picture *picture);

#endif
