#include "run/ghost.h"

#include "run/games.h"

void ghost_open(struct ghost *ghost, const char *path)
{
    struct error error;
    *ghost = (struct ghost){0};
    replay_open(&ghost->replay, path, &error);
}

void ghost_close(struct ghost *ghost)
{
    replay_close(&ghost->replay);
    *ghost = (struct ghost){0};
}

void ghost_start_leg(struct ghost *ghost, int stages_cleared, const struct stage *stage)
{
    struct replay *replay = &ghost->replay;
    int leg = replay->file ? stages_cleared - (replay->setup.stages_cleared - replay->leg) : -1;
    ghost->is_racing = leg >= 0 && leg < replay->legs.count &&
                       replay_go_to(replay, replay->legs.items[leg].first_tick) &&
                       (!stage || !replay->stage || replay->stage->hash == stage->hash) &&
                       replay->setup.start_px == 0;
    if (!ghost->is_racing)
        return;
    ghost->end_tick = replay_leg_end(replay, leg);
    /* The race starts with the game's clock. */
    ghost->is_waiting = games_type(replay->header.board.game)->waits_for_player;
    while (ghost->is_waiting && replay->buttons == 0 && ghost->is_racing)
        ghost->is_racing = replay_go_to(replay, replay->tick + 1);
    ghost->tick = replay->tick;
}

void ghost_step(struct ghost *ghost, buttons_t players_buttons)
{
    if (ghost->is_waiting)
        ghost->is_waiting = players_buttons == 0;
    else if (ghost->is_racing)
        ghost->is_racing = ++ghost->tick < ghost->end_tick;
}

void ghost_skip(struct ghost *ghost, struct replay *resumed)
{
    int tick = resumed->legs.items[resumed->legs.count - 1].first_tick;
    for (; ghost->is_racing && replay_go_to(resumed, tick); tick++)
        ghost_step(ghost, resumed->buttons);
}

const struct scene *ghost_scene(struct ghost *ghost, int ahead_ticks)
{
    int tick = ghost->tick + (ghost->is_waiting ? 0 : ahead_ticks);
    bool is_there =
        ghost->is_racing && tick < ghost->end_tick && replay_go_to(&ghost->replay, tick);
    return is_there ? &ghost->replay.scene : NULL;
}
