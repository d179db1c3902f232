#include "girders/reward.h"

enum {
    FIRST_BONUS = 5000,
    BONUS_PER_ROUND = 1000,
    BONUS_ROUNDS = 4,
    BONUS_STEP = 100,
    FIRST_STEP_TICKS = 120,
    STEP_TICKS_PER_ROUND = 20,
    USUAL_AREA = 224 * 256,
};

void reward_add(struct girders_state *state, int points, struct point place)
{
    if (state->score < REWARD_EXTRA_LIFE_SCORE &&
        state->score + points >= REWARD_EXTRA_LIFE_SCORE) {
        state->lives++;
        if (state->phase == PHASE_PLAYING) {
            state->news = NEWS_EXTRA_LIFE;
            state->phase_ticks = 0;
        }
    }
    state->score += points;
    effects_add(&state->effects, state->tick, SPRITE_POINTS, place, points);
}

int reward_full_bonus(int round)
{
    return FIRST_BONUS + BONUS_PER_ROUND * (min_int(round, BONUS_ROUNDS) - 1);
}

static int step_ticks(const struct layout *layout, int round)
{
    int area = max_int(layout->stage->grid.right * layout->stage->grid.height, USUAL_AREA);
    return (FIRST_STEP_TICKS - STEP_TICKS_PER_ROUND * (min_int(round, BONUS_ROUNDS) - 1)) * area /
           USUAL_AREA;
}

bool reward_run_clock(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    if (state->tick % step_ticks(turn->layout, state->round) == 0)
        state->bonus -= BONUS_STEP;
    return state->bonus > 0;
}
