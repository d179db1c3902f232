#include "girders/score.h"

enum {
    HARDER_EVERY_TICKS = 34 * TICKS_PER_SECOND,
    FIRST_BONUS = 5000,
    BONUS_PER_ROUND = 1000,
    BONUS_ROUNDS = 4,
    BONUS_STEP = 100,
    FIRST_STEP_TICKS = 120,
    STEP_TICKS_PER_ROUND = 20,
    USUAL_AREA = 224 * 256,
};

void score_add(struct girders_state *state, int points, struct point place)
{
    if (state->score < SCORE_EXTRA_LIFE && state->score + points >= SCORE_EXTRA_LIFE) {
        state->lives++;
        if (state->phase == PHASE_PLAYING) {
            state->news = NEWS_EXTRA_LIFE;
            state->phase_ticks = 0;
        }
    }
    state->score += points;
    effects_add(&state->effects, state->tick, SPRITE_POINTS, place, points);
}

int score_difficulty(const struct girders_state *state)
{
    return min_int(state->round + max_int(state->tick, 0) / HARDER_EVERY_TICKS, SCORE_HARDEST);
}

int score_full_bonus(int round)
{
    return FIRST_BONUS + BONUS_PER_ROUND * (min_int(round, BONUS_ROUNDS) - 1);
}

static int step_ticks(const struct board *board, int round)
{
    int area = max_int(board->stage->grid.right * board->stage->grid.height, USUAL_AREA);
    return (FIRST_STEP_TICKS - STEP_TICKS_PER_ROUND * (min_int(round, BONUS_ROUNDS) - 1)) * area /
           USUAL_AREA;
}

bool score_run_clock(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    if (state->tick % step_ticks(turn->board, state->round) == 0)
        state->bonus -= BONUS_STEP;
    return state->bonus > 0;
}
