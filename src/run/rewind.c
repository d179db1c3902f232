#include "run/rewind.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double EASE_LEFT = 0.6; /* of a correction, after each tick */

_Static_assert(REWIND_PICTURES > REWIND_AT_MOST * TICKS_PER_SECOND / SECONDS(1),
               "one for each tick");

static bool is_same(const struct intent *a, const struct intent *b)
{
    return a->down == b->down && a->latest == b->latest && a->is_held == b->is_held &&
           a->has_releases == b->has_releases;
}

/* Each press gets a tick of its own. False if it changes nothing. */
static bool add_intent(struct intents *intents, struct intent intent)
{
    struct intent *last = &intents->items[intents->count - 1];
    if (!intent.pressed && !intent.lets_go && is_same(last, &intent))
        return false;
    if (last->pressed && (intent.pressed || intent.latest != last->latest) &&
        intents->count < REWIND_MOST_INTENTS) {
        intents->items[intents->count++] = intent;
        return true;
    }
    intent.pressed |= last->pressed;
    intent.lets_go |= last->lets_go;
    *last = intent;
    return true;
}

static buttons_t steer(struct game *game, struct intents *intents)
{
    struct intent *first = intents->items;
    buttons_t buttons = game->type->steer(game, first);
    first->pressed = 0;
    first->lets_go = false;
    if (intents->count > 1)
        memmove(first, first + 1, (size_t)--intents->count * sizeof *first);
    return buttons;
}

void rewind_open(struct rewind *rewind, struct run *run, micros_t period)
{
    rewind_close(rewind);
    rewind->run = run;
    rewind->period = period;
    rewind->ground_number = run->ground_number;
    rewind->present_tick = rewind->ahead_ticks = rewind->picture_count = 0;
    rewind->intents = (struct intents){.count = 1};
    rewind->is_stale = true;
    rewind->is_holding = rewind->has_scene = false;
}

void rewind_close(struct rewind *rewind)
{
    free(rewind->copy);
    rewind->copy = NULL;
}

static void follow_ground(struct rewind *rewind)
{
    if (rewind->ground_number != rewind->run->ground_number)
        rewind_open(rewind, rewind->run, rewind->period);
}

static void note(struct rewind *rewind, micros_t time, int tick)
{
    rewind->pictures[rewind->picture_count++ % REWIND_PICTURES] =
        (struct noted_picture){time, tick};
}

void rewind_note_picture(struct rewind *rewind, micros_t now)
{
    int last = (rewind->picture_count + REWIND_PICTURES - 1) % REWIND_PICTURES;
    if (rewind->picture_count == 0 || rewind->pictures[last].tick != rewind->present_tick)
        note(rewind, now, rewind->present_tick);
}

static int most_ahead_ticks(const struct rewind *rewind)
{
    return (int)(REWIND_AT_MOST / rewind->period);
}

/* How far the present is ahead of the picture on screen. */
static int unseen_ticks(const struct rewind *rewind, micros_t seen)
{
    if (seen == REWIND_NO_DELAY)
        return 0;
    for (int i = rewind->picture_count - 1;
         i >= max_int(rewind->picture_count - REWIND_PICTURES, 0); i--)
        if (rewind->pictures[i % REWIND_PICTURES].time <= seen)
            return min_int(rewind->present_tick - rewind->pictures[i % REWIND_PICTURES].tick,
                           most_ahead_ticks(rewind));
    return most_ahead_ticks(rewind);
}

static void catch_up(struct rewind *rewind, micros_t seen)
{
    struct run *run = rewind->run;
    follow_ground(rewind);
    for (int unseen = unseen_ticks(rewind, seen); rewind->ahead_ticks > unseen;) {
        rewind->ahead_ticks--;
        run_step(run, steer(run->leg.game, &rewind->intents));
        rewind->ahead_ticks = run->is_over ? 0 : rewind->ahead_ticks;
        follow_ground(rewind);
    }
}

void rewind_start_late(struct rewind *rewind, micros_t now, micros_t seen)
{
    follow_ground(rewind);
    micros_t delay = clock_earlier(clock_later(now - seen, 0), REWIND_AT_MOST);
    int ticks = (int)((delay + rewind->period / 2) / rewind->period);
    rewind->picture_count = 0;
    for (int tick = 0; tick <= ticks; tick++)
        note(rewind, now - delay + tick * rewind->period, rewind->present_tick + tick);
    rewind->present_tick += ticks;
    rewind->ahead_ticks += ticks;
    rewind->is_stale = true;
}

void rewind_intend(struct rewind *rewind, struct intent intent, micros_t seen)
{
    catch_up(rewind, seen);
    rewind->is_stale |= add_intent(&rewind->intents, intent);
}

static void step_copy(struct rewind *rewind)
{
    rewind->copy->type->step(rewind->copy, steer(rewind->copy, &rewind->copy_intents));
}

/* Up to the tick before the present. */
static void copy_again(struct rewind *rewind)
{
    const struct game *game = rewind->run->leg.game;
    rewind->copy = rewind->copy ? rewind->copy : memory_zeroed(1, game->type->bytes);
    memcpy(rewind->copy, game, game->type->bytes);
    rewind->copy->is_copy = true;
    rewind->copy_intents = rewind->intents;
    for (int tick = 1; tick < rewind->ahead_ticks; tick++)
        step_copy(rewind);
}

static bool is_called_out(enum sprite_kind kind)
{
    return kind == SPRITE_POINTS || kind == SPRITE_SPARKLE;
}

/* Points and news are told only once they are final. */
static void call_out_final(struct scene *scene, const struct scene *final)
{
    int kept = 0;
    for (int i = 0; i < scene->sprite_count; i++)
        if (!is_called_out(scene->sprites[i].kind))
            scene->sprites[kept++] = scene->sprites[i];
    scene->sprite_count = kept;
    for (int i = 0; i < final->sprite_count; i++)
        if (is_called_out(final->sprites[i].kind))
            scene_add(scene, final->sprites[i]);
    scene->status.score = final->status.score;
    scene->status.lives = final->status.lives;
    scene->status.news = final->status.news;
    scene->status.news_points = final->status.news_points;
}

static void ease_from_last_picture(struct rewind *rewind)
{
    struct scene before;
    rewind->copy->type->show(rewind->copy, &before);
    struct point drawn = rewind->scene.status.focus;
    rewind->ease =
        (struct vector){drawn.x - before.status.focus.x, drawn.y - before.status.focus.y};
}

/* An ending that a key on its way could still avert is not shown: the last picture stays. */
static void show_present(struct rewind *rewind)
{
    const struct run *run = rewind->run;
    const struct game_type *type = run->leg.game->type;
    if (rewind->is_stale)
        copy_again(rewind);
    if (rewind->is_stale || rewind->is_holding)
        ease_from_last_picture(rewind);
    step_copy(rewind);
    rewind->is_stale = false;
    bool is_decided = type->is_decided(run->leg.game);
    rewind->is_holding = !is_decided && type->is_decided(rewind->copy);
    if (rewind->is_holding)
        return;
    type->show(rewind->copy, &rewind->scene);
    if (!is_decided)
        call_out_final(&rewind->scene, &run->scene);
    rewind->ease = vector_scale(rewind->ease, EASE_LEFT);
    scene_move_player(&rewind->scene,
                      (struct point){round_int(rewind->ease.x), round_int(rewind->ease.y)});
}

static void show_run(struct rewind *rewind)
{
    rewind->is_stale = true;
    rewind->is_holding = rewind->has_scene = false;
}

void rewind_tick(struct rewind *rewind, micros_t seen)
{
    follow_ground(rewind);
    rewind->present_tick++;
    rewind->ahead_ticks++;
    catch_up(rewind, seen);
    if (rewind->ahead_ticks == 0) {
        show_run(rewind);
        return;
    }
    if (!rewind->has_scene)
        rewind->scene = rewind->run->scene;
    rewind->has_scene = true;
    show_present(rewind);
}

void rewind_finish(struct rewind *rewind)
{
    catch_up(rewind, REWIND_NO_DELAY);
    show_run(rewind);
}

const struct scene *rewind_scene(struct rewind *rewind)
{
    follow_ground(rewind);
    return rewind->has_scene ? &rewind->scene : &rewind->run->scene;
}

const struct game *rewind_game(struct rewind *rewind)
{
    follow_ground(rewind);
    return rewind->has_scene ? rewind->copy : rewind->run->leg.game;
}
