#include "girders/things/enemy.h"

#include "girders/body.h"

enum { HURT_PX = 4 };

#define AS_ROW(id, number, look, type, most, ...) [ENEMY_##id] = {PAINT_##id, most},
static const struct {
    enum paint marker;
    int most;
} kinds[ENEMY_KIND_COUNT] = {CAST_ENEMIES(AS_ROW)};

const struct spots *enemy_spots(const struct layout *layout, enum enemy_kind kind)
{
    return &layout->spots[kinds[kind].marker];
}

struct enemy *enemy_add(struct girders_state *state, enum enemy_kind kind, struct point feet)
{
    int alike = 0;
    for (int i = 0; i < state->enemy_count; i++)
        alike += state->enemies[i].kind == kind;
    if (alike >= kinds[kind].most || state->enemy_count == MOST_ENEMIES)
        return NULL;
    struct enemy *enemy = &state->enemies[state->enemy_count++];
    *enemy = (struct enemy){.kind = kind, .feet = feet, .direction = 1, .lowest_y = feet.y};
    return enemy;
}

struct enemy *enemy_release(const struct turn *turn, enum enemy_kind kind, int gap_ticks,
                            int spread_ticks)
{
    const struct spots *spots = enemy_spots(turn->layout, kind);
    struct girders_state *state = turn->state;
    if (spots->count == 0 || --state->release_ticks[kind] > 0)
        return NULL;
    state->release_ticks[kind] = gap_ticks + random_between(&state->random, 0, spread_ticks);
    int source = state->released[kind] % spots->count;
    struct enemy *enemy = enemy_add(state, kind, spots->feet[source]);
    if (!enemy)
        return NULL;
    state->released[kind]++;
    enemy->source = source;
    enemy->direction = body_downhill(&turn->ground, enemy->feet);
    return enemy;
}

void enemy_remove(struct girders_state *state, int index)
{
    for (state->enemy_count--; index < state->enemy_count; index++)
        state->enemies[index] = state->enemies[index + 1];
}

bool enemy_takes_step(struct enemy *enemy, int speed)
{
    enemy->effort += speed;
    if (enemy->effort < ENEMY_EFFORT_PER_PX)
        return false;
    enemy->effort -= ENEMY_EFFORT_PER_PX;
    return true;
}

bool enemy_can_hurt(const struct enemy *enemy)
{
    return enemy->age_ticks > ENEMY_WAIT_TICKS;
}

struct box enemy_hurt_box(const struct enemy *enemy)
{
    return (struct box){enemy->feet.x - HURT_PX / 2, enemy->feet.y - HURT_PX, HURT_PX, HURT_PX};
}
