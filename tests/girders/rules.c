#include "girders/reward.h"
#include "girders/things/hammer.h"
#include "girders/things/machines.h"
#include "support/check.h"
#include "support/yard.h"

SUITE(girders);

static struct yard *floor_marked(int x, enum paint paint)
{
    struct image image = yard_floor();
    painting_mark(&image, x, 110, paint);
    return yard_open(image, 1);
}

Test(girders, touching_a_barrel_costs_one_of_three_lives)
{
    struct yard *yard = yard_open(yard_floor(), 1);
    for (int lives = 2; lives >= 0; lives--) {
        yard_run(yard, BUTTON_RIGHT, 10);
        yard_add(yard, ENEMY_BARREL, 46, 120, -1);
        yard_run(yard, 0, 3);
        assert_is(yard->state.phase,
                  PHASE_PLAYING); /* 5 px apart: the drawings overlap, but no more */
        yard_run(yard, 0, 1);
        cr_assert(yard->state.lives == lives && yard->state.news == NEWS_HIT);
        yard_run(yard, 0, 80);
        assert_is(yard->state.phase, lives ? PHASE_PLAYING : PHASE_LOST);
        assert_is(yard->state.hero.feet.x, lives ? 30 : 40);
    }
}

Test(girders, reaching_the_goal_wins_the_bonus)
{
    struct yard *yard = yard_open(painting_two_floors(), 1);
    yard_run(yard, BUTTON_RIGHT, 90);
    yard_run(yard, BUTTON_UP, 80);
    yard_run(yard, BUTTON_LEFT, 52);
    assert_is(yard->state.phase, PHASE_WINNING);
    assert_is(yard->state.score, 4900);
    yard_run(yard, 0, 130);
    assert_is(yard->state.phase, PHASE_WON);
}

Test(girders, the_bonus_runs_from_5000_to_8000_by_round_and_at_zero_a_life_is_lost)
{
    struct yard *yard = yard_open(yard_floor(), 1);
    yard_run(yard, 0, 50 * 120 - 1);
    assert_is(yard->state.bonus, 100);
    yard_run(yard, 0, 1);
    cr_assert(yard->state.lives == 2 && yard->state.news == NEWS_TIME_UP);
    girders_start(&yard->state, &yard->layout,
                  (struct game_setup){.stages_cleared = 30, .lives = 1});
    yard_run(yard, 0, 60);
    assert_is(yard->state.bonus, 7900);
}

Test(girders, difficulty_is_the_round_plus_one_every_34_seconds_up_to_5)
{
    assert_is(girders_difficulty(&(struct girders_state){.round = 1, .tick = 34 * 60 - 1}), 1);
    assert_is(girders_difficulty(&(struct girders_state){.round = 2, .tick = 34 * 60}), 3);
    assert_is(girders_difficulty(&(struct girders_state){.round = 9}), 5);
}

Test(girders, there_is_one_extra_life_at_10000)
{
    struct girders_state state = {.score = 9900, .lives = 3};
    reward_add(&state, 100, (struct point){0, 0});
    cr_assert(state.lives == 4 && state.news == NEWS_EXTRA_LIFE);
    reward_add(&state, 20000, (struct point){0, 0});
    assert_is(state.lives, 4);
}

Test(girders, a_pickup_scores_300_to_800_by_round_and_only_once)
{
    for (const int *points = (const int[]){300, 500, 800, 800, 0}, *first = points; *points;
         points++) {
        struct yard *yard = floor_marked(50, PAINT_PICKUP);
        yard->state.round = 1 + (int)(points - first);
        yard_run(yard, BUTTON_RIGHT, 40);
        assert_is(yard->state.score, *points);
        assert_is(yard_sprite(yard, SPRITE_PICKUP).kind, SPRITE_KIND_COUNT);
    }
}

static void assert_safe_start(const struct layout *layout, struct game_setup setup)
{
    struct girders_state state;
    girders_start(&state, layout, setup);
    for (int life = 0; life < 2; life++) {
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
            girders_step(&state, layout, 0);
        insist(state.phase == PHASE_PLAYING, "%s, seed %d, life %d", layout->stage->name,
               (int)setup.seed, life);
        state.phase = PHASE_LOSING;
        for (state.phase_ticks = 0; state.phase == PHASE_LOSING;)
            girders_step(&state, layout, 0);
    }
}

static void assert_safe_starts(const struct layout *layout, int stage_index)
{
    for (int seed = 0; seed < (stage_index == 0 ? 100 : 12); seed++)
        assert_safe_start(layout, (struct game_setup){.seed = (uint64_t)seed,
                                                      .stages_cleared = stage_index + seed % 2 * 12,
                                                      .lives = 3});
}

Test(girders, no_shipped_stage_kills_a_hero_who_stands_still_for_a_lifes_first_3_s)
{
    yard_visit_campaign(assert_safe_starts);
}

Test(girders, nor_does_one_that_starts_beside_an_enemy_or_at_the_end_of_a_belt)
{
    static const enum paint dangers[] = {PAINT_FLAME, PAINT_BARREL, PAINT_SPRING, PAINT_BELT_RIGHT};
    for (int i = 0; i < 4 * COUNT_OF(dangers); i++) {
        struct image image = yard_floor();
        if (dangers[i / 4] == PAINT_BELT_RIGHT) {
            image_fill(&image, (struct box){40, 120, 60, 8}, 0);
            painting_add(&image, (struct box){0, 120, 40, 8}, PAINT_BELT_RIGHT);
        } else {
            painting_mark(&image, 20, 116, dangers[i / 4]);
        }
        struct yard *yard = yard_open(image, (uint64_t)i);
        assert_safe_start(&yard->layout, (struct game_setup){.seed = (uint64_t)i, .lives = 3});
        yard_run(yard, BUTTON_LEFT, 1);
        assert_is(yard->state.hero.feet.x, 29);
    }
}

Test(girders, a_pickup_stays_taken_after_a_death)
{
    struct yard *yard = floor_marked(50, PAINT_PICKUP);
    yard_run(yard, BUTTON_RIGHT, 40);
    yard_add(yard, ENEMY_BARREL, 70, 120, -1);
    yard_run(yard, 0, 200);
    cr_assert(yard->state.lives == 2 && yard->state.hero.feet.x == 30);
    assert_is(yard_sprite(yard, SPRITE_PICKUP).kind, SPRITE_KIND_COUNT);
    yard_run(yard, BUTTON_RIGHT, 40);
    assert_is(yard->state.score, 300);
}

Test(girders, a_hammer_takes_a_jump_smashes_for_300_and_lasts_8_5_seconds)
{
    struct yard *yard = floor_marked(40, PAINT_HAMMER);
    yard_run(yard, BUTTON_RIGHT, 10);
    assert_is(yard->state.hammer_ticks, 0);
    while (yard->state.hammer_ticks == 0)
        yard_run(yard, BUTTON_JUMP, 1);
    yard_add(yard, ENEMY_BARREL, 100, 120, -1);
    yard_run(yard, BUTTON_JUMP, 380);
    cr_assert(yard->state.hero.mode == HERO_WALKING && yard->state.score == 300 &&
              yard->state.lives == 3);
    assert_is(yard_sprite(yard, SPRITE_HAMMER).value, 0);
    assert_is(hammer_allow(&yard->state, BUTTON_UP | BUTTON_LEFT), BUTTON_LEFT);
    yard_run(yard, 0, 129);
    assert_is(yard_sprite(yard, SPRITE_HAMMER).value, 1);
    yard_run(yard, 0, 1);
    assert_is(yard_sprite(yard, SPRITE_HAMMER).kind, SPRITE_KIND_COUNT);
}

Test(girders, a_new_enemy_is_harmless_for_a_second)
{
    struct yard *yard = floor_marked(34, PAINT_FLAME);
    yard_run(yard, BUTTON_RIGHT, 1);
    yard_run(yard, 0, 59);
    assert_is(yard->state.lives, 3);
    yard_run(yard, 0, 1);
    assert_is(yard->state.lives, 2);
}

Test(girders, a_flame_climbs_ladders_but_never_leaves_its_girder)
{
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){180, 88, 44, 8}, 0);
    struct yard *yard = yard_open(image, 1);
    struct enemy *flame = yard_add(yard, ENEMY_FLAME, 150, 88, 1);
    bool came_down = false;
    for (int tick = 0; tick < 20000; tick++) {
        enemies_step(&(struct turn){&yard->state, &yard->layout, yard_ground(yard)});
        insist(flame->feet.y == 88 || flame->feet.y == 120 || flame->feet.x == 120, "tick %d",
               tick);
        came_down |= flame->feet.y == 120;
    }
    cr_assert(came_down && yard->state.enemy_count == 1);
}

Test(girders, a_belt_carries_the_hero_and_its_loads_and_reverses_with_a_warning)
{
    struct image image = yard_floor();
    painting_add(&image, (struct box){0, 120, 224, 8}, PAINT_BELT_RIGHT);
    painting_add(&image, (struct box){100, 60, 60, 8}, PAINT_BELT_LEFT);
    painting_ramp(&image, 60, 120, 90, 0);
    painting_mark(&image, 150, 50, PAINT_LOAD);
    struct yard *yard = yard_open(image, 1);
    yard->state.enemy_count = yard->state.release_ticks[ENEMY_LOAD] = 0;
    yard_run(yard, 0, 100);
    assert_is(yard->state.hero.feet.x, 80);
    assert_is(yard->state.enemies[0].feet.x, 130);
    yard_run(yard, 0, 110);
    assert_is(yard->state.enemies[0].feet.y, 90);
    yard_run(yard, 0, 20);
    assert_is(yard_sprite(yard, SPRITE_DUST).place.y, 90); /* it broke up on the plain girder */
    yard_run(yard, 0, BELT_REVERSE_TICKS - 231);
    assert_is(yard_sprite(yard, SPRITE_BELT).pose, 1);
    yard_run(yard, 0, 41);
    assert_is(yard->state.hero.feet.x, 200);
}

Test(girders, a_lift_carries_the_hero_and_drops_it_at_the_end_of_the_shaft)
{
    for (int direction = -1; direction <= 1; direction += 2) {
        struct image image = yard_floor();
        painting_add(&image, (struct box){100, 30, 24, 70},
                     direction < 0 ? PAINT_LIFT_UP : PAINT_LIFT_DOWN);
        struct yard *yard = yard_open(image, 1);
        yard->state.hero.feet = (struct point){112, 64};
        yard_run(yard, 0, 40);
        assert_is(yard->state.hero.feet.y, 64 + 20 * direction);
        assert_is(yard_sprite(yard, SPRITE_LIFT).value, yard->state.hero.feet.y - 64);
        yard_run(yard, 0, 90);
        assert_is(yard->state.news, NEWS_FELL);
    }
}

Test(girders, a_lift_crushes_a_hero_whom_it_raises_into_a_girder)
{
    struct image image = yard_floor();
    painting_add(&image, (struct box){100, 20, 24, 80}, PAINT_LIFT_UP);
    painting_add(&image, (struct box){84, 40, 24, 8}, PAINT_GIRDER);
    struct yard *yard = yard_open(image, 1);
    yard->state.hero.feet = (struct point){109, 64};
    yard_run(yard, 0, 31);
    assert_is(yard->state.phase, PHASE_PLAYING);
    yard_run(yard, 0, 3);
    assert_is(yard->state.phase, PHASE_LOSING);
    assert_is(yard->state.hero.feet.y, 48);
}

Test(girders, a_spring_bounds_over_the_hero_then_drops_through_everything)
{
    struct image image = yard_floor();
    painting_ramp(&image, 0, 120, 60, 0);
    struct yard *yard = yard_open(image, 1);
    struct enemy *spring = yard_add(yard, ENEMY_SPRING, 20, 60, 1);
    yard->state.hero.feet = (struct point){44, 60};
    yard_run(yard, 0, 24);
    cr_assert(spring->feet.x == 44 && spring->feet.y == 38);
    yard_run(yard, 0, 24);
    assert_is(spring->feet.y, 60);
    yard_run(yard, 0, 135);
    cr_assert(spring->feet.x == 124 && spring->feet.y > 120 && yard->state.lives == 3);
}

Test(girders, a_rivet_scores_100_and_leaves_a_gap_and_the_last_one_wins)
{
    struct image image = image_make(224, 128);
    painting_ramp(&image, 0, 224, 60, 0);
    painting_add(&image, (struct box){56, 60, 8, 8}, PAINT_RIVET);
    painting_add(&image, (struct box){120, 60, 8, 8}, PAINT_RIVET);
    struct yard *yard = yard_open(image, 1);
    yard_run(yard, BUTTON_RIGHT, 45);
    cr_assert(yard->state.score == 100 && yard->state.hero.feet.y == 60);
    yard_run(yard, BUTTON_LEFT, 100);
    assert_is(yard->state.news, NEWS_FELL);
    yard_run(yard, 0, 80);
    yard_run(yard, BUTTON_RIGHT | BUTTON_JUMP, 1);
    yard_run(yard, BUTTON_RIGHT, 95);
    assert_is(yard->state.phase, PHASE_WINNING);
}
