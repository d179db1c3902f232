#include "girders/judge.h"
#include "support/check.h"
#include "support/yard.h"

SUITE(girders_pilot);

Test(girders_pilot, clears_the_first_stage_on_nine_seeds_in_ten)
{
    assert_within(yard_count_wins(0, 40, 0), 36, 40);
}

/* Wins on the first ten seeds. `make bench` has the rates over a hundred. */
static const int pinned_wins[] = {10, 10, 10, 10, 10, 10, 10, 9, 9, 10, 10, 9};

static int win_half(int first)
{
    int total = 0;
    for (int i = first; i < first + COUNT_OF(pinned_wins) / 2; i++) {
        int count = yard_count_wins(i, 10, YARD_DISTANT_TICKS);
        cr_expect(count > 0 && count == pinned_wins[i], "stage %d is won on %d seeds of 10", i + 1,
                  count);
        total += count;
    }
    return total;
}

Test(girders_pilot, wins_every_stage_from_afar_but_fewer_as_the_campaign_goes_on)
{
    cr_assert(win_half(0) > win_half(COUNT_OF(pinned_wins) / 2));
}

static const struct verdict *judge(struct image image)
{
    static struct verdict verdict;
    notes_free(&verdict.notes);
    girders_judge(&yard_open(image, 1)->board, &verdict);
    return &verdict;
}

Test(girders_pilot, the_judge_times_the_way_to_the_goal)
{
    cr_assert_str_eq(judge(painting_two_floors())->summary, "goal reached in 3.7 s");
}

Test(girders_pilot, the_judge_finds_the_gap_in_a_broken_ladder)
{
    struct image image = painting_two_floors();
    painting_fill(&image, (struct box){116, 102, 8, 10}, 0);
    const struct verdict *verdict = judge(image);
    cr_assert_not(verdict->can_be_won);
    assert_has(verdict->summary,
               "as high as x=120 y=113; the nearest gap is from x=120 y=113 to x=120 y=102");
}

Test(girders_pilot, the_judge_knows_how_far_a_jump_goes)
{
    for (int gap_px = 46; gap_px <= 50; gap_px += 4) {
        struct image image = image_make(224, 64);
        painting_ramp(&image, 0, 80, 50, 0);
        painting_ramp(&image, 80 + gap_px, 224, 50, 0);
        painting_mark(&image, 200, 44, PAINT_GOAL);
        assert_is(judge(image)->can_be_won, gap_px == 46);
    }
}

Test(girders_pilot, the_judge_notes_stuck_barrels_and_girders_out_of_reach)
{
    struct image image = painting_two_floors();
    painting_mark(&image, 180, 80, PAINT_SOURCE);
    assert_has(judge(image)->notes.lines[0], "barrels from x=180 y=88 get stuck");
    image = painting_zigzag(224, 256);
    painting_add(&image, (struct box){150, 4, 40, 2}, PAINT_GIRDER); /* a score box */
    const struct verdict *verdict = judge(image);
    cr_assert(verdict->can_be_won);
    assert_has(verdict->notes.lines[0], "the girder at x=150 y=4 is out of reach");
}

Test(girders_pilot, whatever_the_route_promises_on_any_stage_the_rules_deliver)
{
    int won = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct image image = yard_jumble(seed);
        painting_add(&image, (struct box){4, 178, 5, 5}, PAINT_GOAL);
        painting_add(&image, (struct box){image.width - 12, 178, 5, 5}, PAINT_START);
        const struct verdict *verdict = judge(image);
        won += verdict->can_be_won;
        cr_assert(verdict->can_be_won || strstr(verdict->summary, "out of reach"), "seed %d: %s",
                  (int)seed, verdict->summary);
    }
    assert_within(won, 10, 55);
}
