#include "store/live.h"

#include "store/replay_fields.h"

#include <string.h>

static const micros_t LATEST = (micros_t)1 << 56;
enum { MOST_POINTS = 1 << 10 };

static void code_name(struct codec *codec, char name[NAME_CAPACITY])
{
    char stored[NAME_CAPACITY];
    if (codec->out) {
        codec_text(codec, name, NAME_CAPACITY);
        return;
    }
    codec_text(codec, stored, sizeof stored);
    if (strcmp(stored, name) != 0)
        name_of_player(name, stored);
}

/* It is used in a path. */
static void code_file(struct codec *codec, char *name, int capacity)
{
    codec_text(codec, name, capacity);
    codec->is_broken |= name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0';
}

static micros_t code_time(struct codec *codec, micros_t time)
{
    time = codec_wide(codec, time);
    codec->is_broken |= time < 0 || time > LATEST;
    return codec->is_broken ? 0 : time;
}

static void code_plan(struct codec *codec, struct race_plan *plan)
{
    plan->cup = code_time(codec, plan->cup);
    plan->kind = codec_int(codec, plan->kind, 0, GAME_COUNT);
    plan->round = codec_int(codec, plan->round, 0, LIVE_CUP_ROUNDS);
    plan->start = code_time(codec, plan->start);
}

void live_code_whereabouts(struct codec *codec, struct whereabouts *whereabouts)
{
    code_name(codec, whereabouts->name);
    whereabouts->activity =
        (enum activity)codec_int(codec, (int)whereabouts->activity, 0, ACTIVITY_RACING);
    whereabouts->game = (enum game_kind)codec_int(codec, (int)whereabouts->game, 0, GAME_COUNT - 1);
    code_file(codec, whereabouts->run, sizeof whereabouts->run);
    code_file(codec, whereabouts->table, sizeof whereabouts->table);
}

/* As differences from an empty one. */
static void code_scene(struct codec *codec, struct scene *scene)
{
    struct scene written;
    struct scene *last = codec->out ? &written : scene;
    last->status = (struct status){0};
    last->sprite_count = 0;
    replay_fields_scene(codec, last, codec->out ? scene : NULL);
}

void live_code_racer(struct codec *codec, struct racer *racer)
{
    racer->visit = codec_wide(codec, racer->visit);
    code_name(codec, racer->name);
    racer->written = code_time(codec, racer->written);
    code_plan(codec, &racer->plan);
    racer->wanted_kind = codec_int(codec, racer->wanted_kind, 0, GAME_COUNT);
    racer->wanted_at = code_time(codec, racer->wanted_at);
    racer->ready_at = code_time(codec, racer->ready_at);
    code_plan(codec, &racer->entered);
    code_file(codec, racer->run, sizeof racer->run);
    racer->is_away = codec_flag(codec, racer->is_away);
    racer->has_given_up = codec_flag(codec, racer->has_given_up);
    racer->autopilots = codec_int(codec, racer->autopilots, 0, LIVE_MOST_AUTOPILOTS);
    racer->points = codec_int(codec, racer->points, 0, MOST_POINTS);
    for (int i = 0; i < LIVE_MOST_AUTOPILOTS; i++)
        racer->autopilot_points[i] = codec_int(codec, racer->autopilot_points[i], 0, MOST_POINTS);
    code_scene(codec, &racer->scene);
}
