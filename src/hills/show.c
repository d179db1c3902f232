#include "hills/show.h"

#include "hills/rules.h"

#include <limits.h>

enum { SEEN_BEHIND_PX = 700, SEEN_AHEAD_PX = 1600 };

static bool is_seen(const struct scene *scene, int x)
{
    return x >= scene->status.focus.x - SEEN_BEHIND_PX &&
           x <= scene->status.focus.x + SEEN_AHEAD_PX;
}

static void show_part(const struct cart *cart, enum part which, enum sprite_kind kind,
                      struct scene *scene)
{
    const struct rigid *part = &cart->parts[which];
    struct point axis = {round_int(part->rotation.cosine * SPRITE_AXIS_LENGTH),
                         round_int(part->rotation.sine * SPRITE_AXIS_LENGTH)};
    scene_add(scene, (struct sprite){.kind = kind,
                                     .place = hills_point(part->position),
                                     .axis = axis,
                                     .vehicle = cart->vehicle});
}

static void show_signs(const struct hills_state *state, const struct track *track,
                       struct scene *scene)
{
    for (int px = state->checkpoint_px; px <= state->checkpoint_px + HILLS_CHECKPOINT_PX;
         px += HILLS_CHECKPOINT_PX) {
        int x = track->zero_x + px;
        if (px > 0 && px % HILLS_CHECKPOINT_PX == 0 && x < track->finish_x && is_seen(scene, x))
            scene_add(scene, (struct sprite){.kind = SPRITE_CHECKPOINT,
                                             .is_passed = px == state->checkpoint_px,
                                             .place = {x, 0}});
    }
    if (is_seen(scene, track->finish_x))
        scene_add(scene, (struct sprite){.kind = SPRITE_FINISH, .place = {track->finish_x, 0}});
}

static void show_items(const struct hills_state *state, const struct items *items,
                       struct scene *scene)
{
    for (int i = 0; i < items->count; i++)
        if (is_seen(scene, items->list[i].place.x) && !hills_is_taken(state, items->dropped + i))
            scene_add(scene,
                      (struct sprite){.kind = items->list[i].kind, .place = items->list[i].place});
}

static void show_themes(const struct track *track, struct status *status)
{
    int number = land_number_at(status->focus.x - LAND_LENGTH_PX / 2);
    status->theme = track->course ? track->course->theme : number % land_count;
    status->next_theme = track->course ? track->course->theme : (number + 1) % land_count;
    status->next_theme_x = track->course ? INT_MAX : LAND_START_X + (number + 1) * LAND_LENGTH_PX;
}

static enum footing footing_of(const struct touches *touches)
{
    static const enum footing footings[2][2] = {{FOOTING_FLOATING, FOOTING_RIGHT_UP},
                                                {FOOTING_LEFT_UP, FOOTING_ON_GROUND}};
    return footings[touches->wheel_on_ground[0]][touches->wheel_on_ground[1]];
}

static int part_driven(const struct hills_state *state, const struct track *track)
{
    int driven_px = floor_int(state->cart.parts[PART_CRATE].position.x) - track->zero_x;
    bool has_won = state->phase == PHASE_WINNING || state->phase == PHASE_WON;
    return has_won ? SCENE_FULL
                   : clamp_int(driven_px * SCENE_FULL / (track->finish_x - track->zero_x), 0,
                               SCENE_FULL - 1);
}

void hills_show(const struct hills_state *state, const struct track *track, struct scene *scene)
{
    const struct rigid *parts = state->cart.parts;
    bool flying = state->phase == PHASE_PLAYING && state->stunts.air_ticks >= HILLS_FLYING_TICKS;
    scene->sprite_count = 0;
    scene->status = (struct status){
        .phase = state->phase,
        .news = flying ? NEWS_FLYING : state->news,
        .news_points = flying ? 0 : state->news_points,
        .score = hills_score(state, track),
        .zero_x = track->zero_x,
        .distance_px = hills_distance_px(state, track),
        .checkpoint_px = state->checkpoint_px,
        .fuel = state->fuel_ticks * SCENE_FULL / HILLS_TANK_TICKS,
        .zoom = round_int(state->zoom * SCENE_FULL),
        .focus = hills_point(parts[PART_CART].position),
        .footing = footing_of(&state->cart.touches),
        .race_ticks = state->race_ticks,
        .race_part = track->is_race ? part_driven(state, track) : 0,
    };
    if (hills_seconds_to_wedged(state) > 0) {
        scene->status.news = NEWS_STUCK;
        scene->status.news_points = hills_seconds_to_wedged(state);
    }
    show_themes(track, &scene->status);
    show_part(&state->cart, PART_REAR_WHEEL, SPRITE_WHEEL, scene);
    show_part(&state->cart, PART_FRONT_WHEEL, SPRITE_WHEEL, scene);
    show_part(&state->cart, PART_CART, SPRITE_CART, scene);
    show_part(&state->cart, PART_CRATE, SPRITE_CRATE, scene);
    show_signs(state, track, scene);
    if (!track->is_race)
        show_items(state, &track->items, scene);
    effects_show(&state->effects, state->tick, scene);
}
