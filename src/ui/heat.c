#include "ui/heat.h"

#include "ui/race_cards.h"

#include <string.h>

static const micros_t MAY_START_LATE = MILLISECONDS(500);
/* With no key and no headway. */
static const micros_t IDLING_AFTER = SECONDS(4), AWAY_AFTER = SECONDS(8);
/* A replay is written once a second. */
static const micros_t REPLAYS_LAG = MILLISECONDS(1400);
enum { MOST_TICKS_AT_ONCE = 120 };

static bool start_driving(struct heat *heat, struct run_request request, struct error *error)
{
    struct session *session = heat->session;
    struct racer *own = &heat->cup->own;
    struct run *run = &heat->driven.run;
    run_view_open(&heat->driven, session->context, session->options, &session->notice);
    heat->is_driven = true;
    if (!run_start(run, request, error))
        return false;
    own->entered = own->plan;
    own->has_given_up = false;
    own->autopilots = LIVE_MOST_AUTOPILOTS;
    memcpy(own->run, run->name, sizeof own->run);
    scene_copy_player(&own->scene, &run->scene);
    heat->advanced_at = own->plan.start;
    return true;
}

bool heat_open(struct heat *heat, struct error *error)
{
    struct session *session = heat->session;
    const struct race_plan *plan = &heat->cup->own.plan;
    struct run_request request = {.game = cup_game(plan), .purpose = RUN_FOR_SCORE};
    heat_close(heat);
    if (!request_load_race(&request, &session->context->catalogue, cup_ground(plan), error))
        return false;
    field_open(&heat->field, session->context, plan, &request);
    if (heat->cup->seat >= 0 && session->now < plan->start + MAY_START_LATE)
        return start_driving(heat, request, error);
    request_free(&request);
    return true;
}

void heat_close(struct heat *heat)
{
    if (heat->is_driven)
        run_view_close(&heat->driven);
    field_close(&heat->field);
    follower_close(&heat->follower);
    replay_view_close(&heat->replayed);
    heat->is_driven = heat->has_replay = false;
    heat->ticks = heat->best_part = 0;
}

/* One at a time while that keeps within a tick or two of the clock, so that the pace is even. */
static int ticks_due(const struct heat *heat, micros_t now)
{
    micros_t time = clock_earlier(clock_later(now - heat->field.plan.start, 0), SECONDS(3600));
    int behind = (int)(time * TICKS_PER_SECOND / SECONDS(1)) - heat->ticks;
    return behind > 2 ? behind : behind > 0 || (behind == 0 && heat->ticks > 0);
}

void heat_steer(struct heat *heat)
{
    struct session *session = heat->session;
    if (heat->is_driven && heat->ticks > 0 && !heat->driven.run.is_over)
        rewind_intend(&heat->driven.rewind, controls_take_intent(&session->controls, session->now),
                      session->seen);
}

static micros_t idle_time(const struct heat *heat)
{
    const struct session *session = heat->session;
    bool is_in = heat->is_driven && !heat->field.is_over &&
                 !status_has_finished(&heat->driven.run.scene.status);
    return is_in ? session->now - clock_later(heat->advanced_at, session->last_key) : 0;
}

bool heat_is_idling(const struct heat *heat)
{
    return idle_time(heat) > IDLING_AFTER;
}

/* Only what is final is told to the others. */
static void tell(struct heat *heat)
{
    const struct session *session = heat->session;
    struct racer *own = &heat->cup->own;
    scene_copy_player(&own->scene, &heat->driven.run.scene);
    if (own->scene.status.race_part > heat->best_part) {
        heat->best_part = own->scene.status.race_part;
        heat->advanced_at = session->now;
    }
    own->is_away |= idle_time(heat) > AWAY_AFTER;
}

static void drive(struct heat *heat)
{
    struct session *session = heat->session;
    int count = min_int(ticks_due(heat, session->now), MOST_TICKS_AT_ONCE);
    for (; count > 0 && !heat->driven.run.is_over; count--) {
        if (heat->ticks++ == 0)
            controls_forget_taps(&session->controls);
        heat_steer(heat);
        run_view_tick(&heat->driven, session->seen);
    }
    heat->ticks += count;
    tell(heat);
}

const struct entrant *heat_entrant(const struct heat *heat)
{
    const struct field *field = &heat->field;
    for (int i = 0; i < field->count; i++)
        if (heat->is_driven ? field->entrants[i].is_own
                            : i == heat->followed && field->entrants[i].kind == ENTRANT_GUEST)
            return &field->entrants[i];
    return NULL;
}

void heat_turn(struct heat *heat, int direction)
{
    for (int i = 0; i < heat->field.count; i++) {
        heat->followed = floor_modulo(heat->followed + direction, heat->field.count);
        if (heat_entrant(heat) && !heat_entrant(heat)->is_gone)
            return;
    }
}

static void look_on(struct heat *heat, int ticks)
{
    if (!heat_entrant(heat) || heat_entrant(heat)->is_gone)
        heat_turn(heat, 1);
    const struct entrant *entrant = heat_entrant(heat);
    if (entrant && strcmp(entrant->run, heat->follower.name) != 0)
        replay_view_close(&heat->replayed);
    heat->has_replay =
        entrant &&
        follower_look(&heat->follower, heat->session->context->data_folder, entrant->run, true) &&
        follower_go_to(&heat->follower, ticks - 1);
    if (heat->has_replay)
        replay_view_follow(&heat->replayed, &heat->follower.replay);
}

void heat_tick(struct heat *heat)
{
    if (!heat->field.plan.cup)
        return;
    if (!heat->field.is_over) /* an earlier start may have replaced the one that it opened with */
        heat->field.plan.start = heat->cup->own.plan.start;
    if (heat->is_driven) {
        drive(heat);
        field_update(&heat->field, heat->cup, heat->ticks, false);
        heat->cup->own.autopilots = field_count_autopilots(&heat->field);
        return;
    }
    heat->ticks += ticks_due(heat, heat->session->now - REPLAYS_LAG);
    field_update(&heat->field, heat->cup, heat->ticks, true);
    look_on(heat, heat->ticks);
}

void heat_finish(struct heat *heat)
{
    if (heat->is_driven) {
        rewind_finish(&heat->driven.rewind);
        tell(heat);
        if (!status_has_finished(&heat->driven.run.scene.status))
            run_end(&heat->driven.run);
    }
    field_finish(&heat->field, heat->cup);
}

bool heat_draw(struct heat *heat, struct picture *picture)
{
    const struct session *session = heat->session;
    struct rival rivals[CUP_SEATS];
    struct box area = race_cards_area(picture);
    if (!heat->is_driven && !heat->has_replay)
        return false;
    if (heat->is_driven)
        rewind_note_picture(&heat->driven.rewind, session->now);
    struct shot shot = heat->is_driven
                           ? run_view_shot(&heat->driven, area, false)
                           : replay_view_shot(&heat->follower.replay, session->options, area);
    shot.rivals = rivals;
    shot.rival_count = race_cards_list_rivals(rivals, &heat->field, heat_entrant(heat));
    view_draw(heat->is_driven ? &heat->driven.view : &heat->replayed.view, picture, &shot);
    race_cards_draw_standings(picture, &heat->field, heat_entrant(heat), &shot);
    view_draw_probe_line(picture, &shot);
    return true;
}
