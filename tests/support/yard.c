#include "support/yard.h"

#include "girders/pilot/pilot.h"
#include "girders/show.h"
#include "girders/survey.h"
#include "stage/catalogue.h"
#include "support/sandbox.h"

struct yard *yard_open(struct image image, uint64_t seed)
{
    static struct yard yard;
    struct error error;
    stage_free(&yard.stage);
    yard.stage = painting_stage(image);
    if (!survey_stage(&yard.layout, &yard.stage, &error))
        sandbox_fail(__FILE__, __LINE__, error.message);
    girders_start(&yard.state, &yard.layout,
                  (struct game_setup){.seed = seed, .lives = GIRDERS_LIVES});
    return &yard;
}

struct image yard_floor(void)
{
    struct image image = image_make(224, 128);
    painting_ramp(&image, 0, 224, 120, 0);
    painting_ramp(&image, 200, 224, 12, 0);
    painting_mark(&image, 30, 116, PAINT_START);
    painting_mark(&image, 212, 6, PAINT_GOAL);
    return image;
}

struct image yard_jumble(uint64_t seed)
{
    struct random random = random_from(seed, 0);
    struct image image = image_make(random_between(&random, 100, 260), 200);
    for (int i = 0; i < 14; i++) {
        int x = random_between(&random, -10, image.width);
        int y = random_between(&random, 40, 192);
        int length = random_between(&random, 4, 120);
        if (i % 3 == 0)
            painting_ramp(&image, x, x + length, y, random_between(&random, -2, 2));
        else
            painting_add(
                &image, (struct box){x, y, length, i % 3 == 1 ? 1 : random_between(&random, 1, 24)},
                PAINT_GIRDER);
    }
    painting_ramp(&image, 0, image.width, 192, 0);
    painting_ramp(&image, 0, 40, 20, 0);
    for (int i = 0; i < 4; i++) {
        int top = random_between(&random, 30, 160);
        painting_ladder(&image, random_between(&random, 0, image.width - 8), top,
                        min_int(top + random_between(&random, 10, 90), 192));
    }
    painting_mark(&image, random_between(&random, 48, image.width - 8), 8, PAINT_START);
    painting_mark(&image, 26, 8, PAINT_BARREL);
    painting_mark(&image, 6, 8, PAINT_GOAL);
    return image;
}

void yard_run(struct yard *yard, buttons_t buttons, int ticks)
{
    while (ticks-- > 0)
        girders_step(&yard->state, &yard->layout, buttons);
}

struct enemy *yard_add(struct yard *yard, enum enemy_kind kind, int x, int y, int direction)
{
    struct enemy *enemy = enemy_add(&yard->state, kind, (struct point){x, y});
    MUST(enemy);
    enemy->age_ticks = ENEMY_WAIT_TICKS;
    enemy->direction = direction;
    return enemy;
}

int yard_count(const struct yard *yard, enum enemy_kind kind)
{
    int count = 0;
    for (int i = 0; i < yard->state.enemy_count; i++)
        count += yard->state.enemies[i].kind == kind;
    return count;
}

struct ground yard_ground(const struct yard *yard)
{
    return layout_ground(&yard->layout, yard->state.tick, yard->state.pulled_rivets);
}

static bool wins(const struct layout *layout, struct game_setup setup, int delay_ticks)
{
    struct girders_state state;
    struct girders_pilot pilot = {.delay_ticks = delay_ticks};
    girders_start(&state, layout, setup);
    while (state.phase == PHASE_PLAYING)
        girders_step(&state, layout, girders_pilot_step(&pilot, &state, layout));
    girders_pilot_free(&pilot);
    return state.phase == PHASE_WINNING;
}

void yard_visit_campaign(void (*visit)(const struct layout *layout, int stage_index))
{
    struct catalogue catalogue;
    struct error error;
    struct layout layout;
    catalogue_open(&catalogue, NULL);
    for (int i = 0; i < catalogue.campaign_count; i++) {
        struct stage *stage = catalogue_load(&catalogue.entries[i], NULL, &error);
        MUST(stage && survey_stage(&layout, stage, &error));
        visit(&layout, i);
        stage_delete(stage);
    }
    catalogue_close(&catalogue);
}

int yard_count_wins(int stage_index, int seeds, int delay_ticks)
{
    struct catalogue catalogue;
    struct error error;
    struct layout layout;
    catalogue_open(&catalogue, NULL);
    MUST(stage_index < catalogue.campaign_count);
    struct stage *stage = catalogue_load(&catalogue.entries[stage_index], NULL, &error);
    MUST(stage && survey_stage(&layout, stage, &error));
    int count = 0;
    for (int seed = 1; seed <= seeds; seed++)
        count += wins(
            &layout,
            (struct game_setup){.seed = (uint64_t)seed, .stages_cleared = stage_index, .lives = 1},
            delay_ticks);
    stage_delete(stage);
    catalogue_close(&catalogue);
    return count;
}

struct sprite yard_sprite(const struct yard *yard, enum sprite_kind kind)
{
    struct scene scene;
    girders_show(&yard->state, &yard->layout, &scene);
    for (int i = 0; i < scene.sprite_count; i++)
        if (scene.sprites[i].kind == kind)
            return scene.sprites[i];
    return (struct sprite){.kind = SPRITE_KIND_COUNT};
}
