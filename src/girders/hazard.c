#include "girders/hazard.h"

#include "girders/body.h"

enum { HURT_PX = 4 };

static const struct hazard_rules *const kinds[HAZARD_KIND_COUNT] = {
    [HAZARD_BARREL] = &barrel_rules,
    [HAZARD_FLAME] = &flame_rules,
    [HAZARD_LOAD] = &load_rules,
    [HAZARD_SPRING] = &spring_rules,
};

struct hazard *hazard_add(struct girders_state *state, enum hazard_kind kind, struct point feet)
{
    int alike = 0;
    for (int i = 0; i < state->hazard_count; i++)
        alike += state->hazards[i].kind == kind;
    if (alike >= kinds[kind]->most || state->hazard_count == MOST_HAZARDS)
        return NULL;
    struct hazard *hazard = &state->hazards[state->hazard_count++];
    *hazard = (struct hazard){.kind = kind, .feet = feet, .direction = 1, .lowest_y = feet.y};
    return hazard;
}

struct hazard *hazard_release(const struct turn *turn, enum hazard_kind kind,
                              const struct spots *spots, int gap_ticks, int spread_ticks)
{
    struct girders_state *state = turn->state;
    if (spots->count == 0 || --state->release_ticks[kind] > 0)
        return NULL;
    state->release_ticks[kind] = gap_ticks + random_between(&state->random, 0, spread_ticks);
    int source = state->released[kind] % spots->count;
    struct hazard *hazard = hazard_add(state, kind, spots->feet[source]);
    if (!hazard)
        return NULL;
    state->released[kind]++;
    hazard->source = source;
    hazard->direction = body_downhill(&turn->ground, hazard->feet);
    return hazard;
}

void hazard_remove(struct girders_state *state, int index)
{
    for (state->hazard_count--; index < state->hazard_count; index++)
        state->hazards[index] = state->hazards[index + 1];
}

bool hazard_takes_step(struct hazard *hazard, int speed)
{
    hazard->effort += speed;
    if (hazard->effort < HAZARD_EFFORT_PER_PX)
        return false;
    hazard->effort -= HAZARD_EFFORT_PER_PX;
    return true;
}

bool hazard_can_hurt(const struct hazard *hazard)
{
    return hazard->age_ticks > HAZARD_WAIT_TICKS;
}

struct box hazard_hurt_box(const struct hazard *hazard)
{
    return (struct box){hazard->feet.x - HURT_PX / 2, hazard->feet.y - HURT_PX, HURT_PX, HURT_PX};
}

void hazards_step(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    for (int kind = 0; kind < HAZARD_KIND_COUNT; kind++)
        if (kinds[kind]->release)
            kinds[kind]->release(turn);
    for (int i = state->hazard_count - 1; i >= 0; i--) {
        struct hazard *hazard = &state->hazards[i];
        hazard->age_ticks++;
        hazard->motion_ticks++;
        if (hazard_can_hurt(hazard) &&
            (!kinds[hazard->kind]->step(turn, hazard) || body_is_lost(&turn->ground, hazard->feet)))
            hazard_remove(state, i);
    }
}

void hazards_show(const struct girders_state *state, struct scene *scene)
{
    for (int i = 0; i < state->hazard_count; i++)
        scene_add(scene, kinds[state->hazards[i].kind]->show(&state->hazards[i]));
}
