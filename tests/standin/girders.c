/* The stand-in in girders. It knows where its own keys will have taken the hero, and plans from
 * there. */
#include "girders/pilot/search.h"
#include "girders/rules.h"
#include "girders/survey.h"
#include "girders/things/hammer.h"
#include "standin/fingers.h"
#include "standin/plan.h"
#include "standin/standin.h"
#include "support/sandbox.h"

#include <stdlib.h>

enum {
    MOVE_TICKS = PLAN_MOVE_TICKS,
    MEANT_TICKS = 64,
    SETTLED_TICKS = 24, /* after its last change of keys, it trusts its eyes and not its hands */
    LOST_PX = 48,
    MOTION_TICKS = 4,
    GUIDE_EFFORT = 1000000,
};

struct player {
    struct desk *desk;
    struct fingers fingers;
    struct guide *guide;
    const struct layout *layout;
    struct layout bare;          /* without its dangers */
    struct girders_state belief; /* of the picture on screen */
    struct scene before;
    buttons_t meant[MEANT_TICKS]; /* by its own tick */
    int tick, changed_tick;
    int errand,
        errand_ticks; /* the rivets behind it, and the way from there to the next or the goal */
    double progress;  /* from 0 to 1 */
};

static void note_progress(struct player *player, const struct girders_state *state)
{
    const struct layout *layout = player->layout;
    int errand = __builtin_popcountll(state->loose_rivets);
    int left = guide_ticks_left(player->guide, state);
    if (left == 0 || left == ROUTE_NOWHERE)
        return;
    if (errand != player->errand || player->errand_ticks == 0)
        player->errand_ticks = left;
    player->errand = errand;
    double done = errand + 1 - (double)left / player->errand_ticks;
    player->progress = max_real(player->progress, done / (layout->rivet_count + layout->has_goal));
}

/* In the air, it makes up its mind only as the landing nears. */
static void think(struct player *player)
{
    static struct forecast forecast;
    struct girders_state state = player->belief;
    int first = player->tick + player->fingers.reaction_ticks;
    for (int tick = player->tick; tick < first; tick++)
        girders_step(&state, &player->bare, player->meant[tick % MEANT_TICKS]);
    int air_ticks = 0;
    for (; hero_is_airborne(&state.hero) && air_ticks < MOVE_TICKS; air_ticks++)
        girders_step(&state, &player->bare, 0);
    buttons_t move = (buttons_t)(player->meant[(first - 1) % MEANT_TICKS] & ~BUTTON_JUMP);
    if (!hero_is_airborne(&state.hero)) {
        sight_forecast(&forecast, &player->belief, player->desk->seen, &player->before,
                       &player->bare, first - player->tick);
        player->guide->route.effort_left = GUIDE_EFFORT;
        guide_update(player->guide, &state);
        note_progress(player, &state);
        move = plan_move(&(struct outlook){player->guide, &forecast, &state, air_ticks, move});
        fingers_move(&player->fingers, move, state.hero.mode == HERO_CLIMBING);
    }
    for (int i = 0; i < MOVE_TICKS; i++)
        player->meant[(first + i) % MEANT_TICKS] = i == 0 ? move : (buttons_t)(move & ~BUTTON_JUMP);
}

static void see_hammers(struct girders_state *belief, const struct scene *scene,
                        const struct spots *hammers)
{
    bool is_held = false;
    belief->taken_hammers = UINT32_MAX;
    for (const struct sprite *sprite = scene->sprites;
         sprite < scene->sprites + scene->sprite_count; sprite++)
        for (int i = 0; i < hammers->count && sprite->kind == SPRITE_HAMMER; i++) {
            is_held |= sprite->is_held;
            belief->taken_hammers &=
                ~((uint32_t)(!sprite->is_held && hammers->feet[i].x == sprite->place.x) << i);
        }
    belief->hammer_ticks = !is_held ? 0
                           : belief->hammer_ticks > 0
                               ? max_int(belief->hammer_ticks, MOVE_TICKS + 1)
                               : HAMMER_TICKS - MOVE_TICKS;
}

static void look(struct player *player)
{
    const struct scene *scene = player->desk->seen;
    struct girders_state *belief = &player->belief;
    struct point feet = scene_find(scene, SPRITE_HERO)->place;
    bool is_lost =
        abs(feet.x - belief->hero.feet.x) + abs(feet.y - belief->hero.feet.y) > LOST_PX ||
        belief->phase != PHASE_PLAYING || belief->hero.mode == HERO_FALLING;
    bool is_settled =
        player->tick - player->changed_tick >= SETTLED_TICKS && !hero_is_airborne(&belief->hero);
    belief->tick = sight_tick(scene, player->layout, belief->tick);
    if (is_lost || is_settled)
        sight_hero(belief, scene, player->layout);
    see_hammers(belief, scene, &player->layout->spots[PAINT_HAMMER]);
    belief->lives = 1;
    belief->bonus = scene->status.bonus;
}

static void live_a_tick(struct player *player)
{
    buttons_t buttons = player->meant[player->tick % MEANT_TICKS];
    if (player->tick % MOVE_TICKS == MOVE_TICKS - MOTION_TICKS)
        player->before = *player->desk->seen;
    if (player->tick % MOVE_TICKS == 0) {
        look(player);
        think(player);
    }
    if (buttons != player->meant[(player->tick + MEANT_TICKS - 1) % MEANT_TICKS])
        player->changed_tick = player->tick;
    girders_step(&player->belief, &player->bare, buttons);
    desk_wait(player->desk, 1);
    player->tick++;
}

static void play(struct player *player, struct game_setup game)
{
    const struct run *run = player->desk->studio->run;
    player->bare = layout_without_dangers(player->layout);
    player->before = *player->desk->seen;
    player->bare.spots[PAINT_DRUM] = player->layout->spots[PAINT_DRUM];
    girders_start(&player->belief, &player->bare, game);
    desk_tap(player->desk, SPECIAL_ENTER);
    while (run->scene.status.phase == PHASE_PLAYING)
        live_a_tick(player);
}

struct standin_result standin_girders(int stage_index, int first_seed, int seeds,
                                      struct desk_setup setup)
{
    struct catalogue catalogue;
    struct error error;
    struct layout layout;
    struct search search;
    struct standin_result result = {0};
    catalogue_open(&catalogue, NULL);
    struct stage *stage = catalogue_load(&catalogue.entries[stage_index], NULL, &error);
    MUST(stage && survey_stage(&layout, stage, &error));
    search_run(&search, &layout); /* for its guide, which knows an order of the rivets that works */
    search.guide.layout = &layout;
    search.guide.is_aimed = false;
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        struct game_setup game = {.seed = (uint64_t)seed, .stages_cleared = stage_index};
        struct desk *desk =
            desk_play(catalogue_load(&catalogue.entries[stage_index], NULL, &error), game, setup);
        struct player player = {.desk = desk,
                                .fingers = fingers_on(desk, game.seed),
                                .layout = &layout,
                                .guide = &search.guide};
        game.seed = 0; /* it does not know how the dice will fall */
        play(&player, game);
        const struct run *run = desk->studio->run;
        bool has_won = run->scene.status.phase == PHASE_WINNING;
        result.wins += has_won;
        result.mean += 100 * (has_won ? 1 : player.progress) / seeds;
        desk_close(desk);
    }

    search_free(&search);
    stage_delete(stage);
    catalogue_close(&catalogue);
    return result;
}
