/* Pictures as people really save them. */
#include "base/random.h"
#include "girders/pilot/pilot.h"
#include "stage/stage_file.h"
#include "support/check.h"
#include "support/judging.h"
#include "support/road.h"
#include "support/saving.h"
#include "support/yard.h"

#include <lcms2.h>
#include <png.h>

SUITE(savings);

enum { WHITE = 0xFFFFFF, NEAR_BLACK = 0x010101, SHADOW = 0x8E0305 };

enum way {
    SHADED,
    SHADED_DEEPLY,
    OUTLINED,
    OUTLINED_ON_WHITE,
    SMOOTHED,
    SMOOTHED_ON_WHITE,
    SMOOTHED_ON_SKY,
    SHADED_AND_SMOOTHED,
    SHIFTED,
    SHIFTED_ON_WHITE,
    COMPRESSED,
    COMPRESSED_ON_WHITE,
    ENLARGED,
    SPECKED,
    WAY_COUNT
};

static struct image saved(struct image image, enum way way, uint64_t seed)
{
    if (way == SHADED || way == SHADED_DEEPLY || way == SHADED_AND_SMOOTHED)
        image = saving_shaded(image, way == SHADED_DEEPLY ? 3 : 1, SHADOW);
    if (way == OUTLINED || way == OUTLINED_ON_WHITE)
        image = saving_outlined(image, way == OUTLINED ? WHITE : NEAR_BLACK);
    if (way == OUTLINED_ON_WHITE || way == SMOOTHED_ON_WHITE || way == SHIFTED_ON_WHITE ||
        way == COMPRESSED_ON_WHITE)
        image = saving_recoloured(image, 0, WHITE);
    if (way == SMOOTHED_ON_SKY)
        image = saving_recoloured(image, 0, 0x203060);
    if (way >= SMOOTHED && way <= SHADED_AND_SMOOTHED)
        return saving_smoothed(image);
    if (way == SHIFTED || way == SHIFTED_ON_WHITE)
        return saving_shifted(image);
    if (way == COMPRESSED || way == COMPRESSED_ON_WHITE)
        return saving_compressed(image);
    if (way == ENLARGED)
        return saving_enlarged(image, 3 + (int)(seed % 3));
    return way == SPECKED ? saving_specked(image, seed) : image;
}

static int surface_below(const struct image *image, int x, int y)
{
    while (image_row(image, y)[x] != legend[PAINT_GIRDER].rgb)
        y++;
    return y;
}

/* Three to five floors, level or sloping, with solid or railed ladders. In every third stage one
 * ladder has a visible break, and in every second there are markers. */
static struct image generate(uint64_t seed)
{
    struct random random = random_from(seed, 0);
    int floors = random_between(&random, 3, 5);
    int gap = random_between(&random, 42, 46);
    struct image image = image_make(random_between(&random, 140, 170), floors * gap + 12);
    int broken = seed % 3 == 0 ? random_between(&random, 1, floors - 1) : 0;
    for (int floor = 0; floor < floors; floor++) {
        int slope = floor > 0 && random_chance(&random, 50) ? floor % 2 * 2 - 1 : 0;
        painting_ramp(&image, 0, image.width, image.height - 8 - floor * gap - 4 * slope, slope);
    }
    for (int floor = 1; floor < floors; floor++) {
        int x = floor % 2 ? random_between(&random, 90, 120) : random_between(&random, 20, 50);
        int top = surface_below(&image, x, image.height - 18 - floor * gap) + 4;
        int bottom = surface_below(&image, x, top + 8) + 2;
        painting_ladder(&image, x, top, bottom);
        for (int i = 0; seed % 4 < 2 && i < 8 * (bottom - top); i++)
            if (image_row(&image, top + i / 8)[x + i % 8] == 0)
                image_row(&image, top + i / 8)[x + i % 8] = legend[PAINT_LADDER].rgb;
        if (floor == broken)
            image_fill(&image, (struct box){x, (top + bottom) / 2 - 3, 8, 7}, 0);
    }
    if (seed % 2) {
        int top = surface_below(&image, 70, 0);
        painting_add(&image, (struct box){64, image.height - 18, 6, 6}, PAINT_START);
        painting_add(&image, (struct box){67, top - 11, 6, 6}, PAINT_GOAL);
    }
    return image;
}

Test(savings, generated_stages_keep_their_verdict_and_their_things_however_they_are_saved)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        const struct verdict *verdict = &judging_image(generate(seed))->verdict;
        enum ruling ruling = verdict->ruling;
        struct point goal = verdict->things[PAINT_GOAL].items[0];
        struct point from = verdict->break_from;
        assert_is(ruling, seed % 3 ? RULING_OK : RULING_CANNOT_BE_WON);
        for (int way = 0; way < WAY_COUNT; way++) {
            const struct judged *judged = judging_image(saved(generate(seed), (enum way)way, seed));
            verdict = &judged->verdict;
            int things = 0;
            for (int paint = PAINT_GOAL + 1; paint < PAINT_COUNT; paint++)
                things +=
                    paint == PAINT_BARREL || paint == PAINT_DRUM ? 0 : verdict->things[paint].count;
            if (verdict->ruling != ruling || things > 0 ||
                abs(verdict->things[PAINT_GOAL].items[0].y - goal.y) > 2 ||
                abs(verdict->break_from.x - from.x) > 2 ||
                abs(verdict->break_from.y - from.y) > 3 ||
                (seed % 2 && strstr(judged->notes, "by default")))
                cr_expect_fail("seed %d, way %d: %s\n%s", (int)seed, way, verdict->summary,
                               judged->notes);
        }
    }
}

Test(savings, the_autopilot_climbs_a_smoothed_and_shaded_stage_of_six_floors_among_barrels)
{
    struct yard *yard = yard_open(saved(painting_zigzag(224, 256), SHADED_AND_SMOOTHED, 0), 1);
    struct girders_pilot pilot = {0};
    cr_assert(yard->layout.goal.y < 60 && !yard->layout.falls_short);
    cr_assert(yard_count(yard, ENEMY_BARREL) >= 4);
    while (yard->state.phase != PHASE_WON && yard->state.phase != PHASE_LOST)
        yard_run(yard, girders_pilot_step(&pilot, &yard->state, &yard->layout), 1);
    girders_pilot_free(&pilot);
    assert_is(yard->state.phase, PHASE_WON);
}

/* Solid ladders and markers of 6x6, as most people paint them. */
static struct image plain_stage(void)
{
    struct image image = image_make(224, 128);
    for (int y = 56; y <= 120; y += 32)
        painting_ramp(&image, 0, 224, y, 0);
    painting_add(&image, (struct box){168, 96, 8, 24}, PAINT_LADDER);
    painting_add(&image, (struct box){48, 64, 8, 24}, PAINT_LADDER);
    painting_add(&image, (struct box){40, 112, 6, 6}, PAINT_START);
    painting_add(&image, (struct box){150, 46, 6, 6}, PAINT_GOAL);
    painting_add(&image, (struct box){100, 74, 6, 6}, PAINT_HAMMER);
    return image;
}

static const struct judged *assert_reads_as_plain(struct image image)
{
    uint32_t hash = judging_image(plain_stage())->hash;
    const struct judged *judged = judging_image(image);
    cr_assert(judged->hash == hash, "%s\n%s", judged->verdict.summary, judged->notes);
    return judged;
}

Test(savings,
     shading_and_a_gap_of_two_pixels_at_a_ladders_end_give_the_same_grid_but_three_break_it)
{
    assert_reads_as_plain(saving_shaded(plain_stage(), 1, SHADOW));
    for (int gap_px = 1; gap_px <= 3; gap_px++)
        for (int end = 0; end < 2; end++) {
            struct image image = plain_stage();
            image_fill(&image, (struct box){168, end ? 120 - gap_px : 96, 8, gap_px}, 0);
            if (gap_px <= 2)
                assert_reads_as_plain(image);
            else
                assert_is(judging_image(image)->verdict.ruling, RULING_CANNOT_BE_WON);
        }
}

/* Lattice girders in other colours, with lettering, a bonus box and sprites. */
static struct image screenshot(bool is_broken)
{
    struct image image = painting_zigzag(224, 256);
    for (int i = 0; i < image.width * (image.height - 1); i++)
        if (image.pixels[i] == 0xEC3194 && image.pixels[i - image.width] != 0 &&
            (i % image.width + i / image.width) % 4)
            image.pixels[i] = image.pixels[i + image.width] == 0xEC3194 ? 0x970000 : 0xEC3194;
    image = saving_recoloured(saving_recoloured(image, 0xEC3194, 0xFF2155), 0x13F3FF, 0x00FFFF);
    for (int x = 172; x < 212; x += 8) {
        image_fill(&image, (struct box){x, 16, 7, 7}, 0xFF2155);
        image_fill(&image, (struct box){x, 4, 6, 7}, 0x0000FF);
    }
    image_fill(&image, (struct box){170, 26, 44, 14}, 0x00FFFF);
    image_fill(&image, (struct box){171, 27, 42, 12}, 0);
    image_fill(&image, (struct box){16, 232, 16, 16}, 0x0000FF);
    image_fill(&image, (struct box){20, 224, 8, 8}, 0xFFFF00);
    image_fill(&image, (struct box){176, 226, 8, is_broken ? 12 : 0}, 0);
    return image;
}

Test(savings, a_screenshot_of_another_game_gets_the_classic_markers)
{
    for (int i = 0; i < 4; i++) {
        const struct judged *judged =
            judging_image(i < 2 ? screenshot(i % 2) : saving_compressed(screenshot(i % 2)));
        cr_assert(judged->verdict.ruling == (i % 2 ? RULING_CANNOT_BE_WON : RULING_OK),
                  "%d: %s\n%s", i, judged->verdict.summary, judged->notes);
        assert_within(judged->verdict.things[PAINT_GOAL].items[0].y, 40, 60);
        assert_has(judged->notes, i % 2 ? "1 start at x=30 y=240, by default" : "barrels come");
    }
}

Test(savings, a_stage_that_joins_up_by_its_colours_keeps_its_trim_as_scenery)
{
    struct image image = plain_stage();
    image_fill(&image, (struct box){0, 64, 48, 2}, SHADOW);
    image_fill(&image, (struct box){60, 55, 80, 1}, WHITE);
    image_fill(&image, (struct box){190, 64, 8, 24}, 0x0A7A80); /* a dim ladder, far behind */
    image_fill(&image, (struct box){80, 117, 9, 3}, 0x808080);
    assert_reads_as_plain(image);
}

Test(savings, an_export_at_three_times_or_more_is_scaled_down_and_one_at_twice_is_named)
{
    for (int factor = 3; factor <= 9; factor++)
        assert_has(assert_reads_as_plain(saving_enlarged(plain_stage(), factor))->notes,
                   sandbox_format("as it was enlarged %dx", factor));
    const struct judged *judged = judging_image(saving_enlarged(plain_stage(), 2));
    assert_is(judged->size.x, 448);
    assert_has(judged->notes, "it looks enlarged about 2x");
    assert_has(judging_image(saving_smoothed(saving_enlarged(plain_stage(), 4)))->notes,
               "it looks enlarged about 4x");
}

Test(savings, a_stage_drawn_in_blocks_is_not_an_enlargement)
{
    for (int ladder_px = 0; ladder_px <= 24; ladder_px += 8) {
        struct image image = image_make(224, 128);
        painting_add(&image, (struct box){0, 96, 224, 32}, PAINT_GIRDER);
        painting_add(&image, (struct box){0, 64, ladder_px ? 224 : 0, 8}, PAINT_GIRDER);
        painting_add(&image, (struct box){160, 72, ladder_px, 24}, PAINT_LADDER);
        const struct judged *judged = judging_image(image);
        assert_is(judged->size.x, 224);
        cr_assert_null(strstr(judged->notes, "scaled"));
    }
}

Test(savings, a_paint_programs_stock_colours_stand_in_but_not_for_scenery)
{
    static const uint32_t swaps[][2] = {{0xEC3194, 0xED1C24}, {0x13F3FF, 0x00A2E8},
                                        {0x00E436, 0x22B14C}, {0xFFEC27, 0xFFF200},
                                        {0x7A5C14, 0xB97A57}, {0, WHITE}};
    struct image image = plain_stage();
    for (int i = 0; i < COUNT_OF(swaps); i++)
        image = saving_recoloured(image, swaps[i][0], swaps[i][1]);
    assert_has(assert_reads_as_plain(image)->notes,
               "#00A2E8 stands in for the ladder colour #13F3FF");
    uint32_t hash = judging_image(painting_zigzag(224, 256))->hash;
    image = painting_zigzag(224, 256);
    image_fill(&image, (struct box){180, 4, 24, 24}, 0xFFF200);  /* a sun */
    image_fill(&image, (struct box){100, 240, 8, 8}, 0xB97A57);  /* a crate */
    image_fill(&image, (struct box){140, 240, 10, 8}, 0x22B14C); /* a bush */
    assert_is(judging_image(image)->hash, hash);
}

Test(savings, a_ladder_in_an_unknown_colour_is_named_as_the_cause)
{
    const struct judged *judged =
        judging_image(saving_recoloured(plain_stage(), 0x13F3FF, 0x909090));
    assert_is(judged->verdict.ruling, RULING_CANNOT_BE_WON);
    assert_has(judged->notes, "#909090 at x=48 y=64 joins two girders, but is scenery");
}

Test(savings, nearly_a_markers_colour_counts_only_at_a_markers_size_and_place)
{
    struct image image = plain_stage();
    image_fill(&image, (struct box){190, 2, 16, 16}, 0xFFE920);
    image_fill(&image, (struct box){60, 100, 60, 20}, 0x2030D0);
    const char *notes = assert_reads_as_plain(image)->notes;
    assert_has(notes,
               "#FFE920 at x=190 y=2 (16x16) is nearly the goal colour, but far above the ground");
    assert_has(notes, "#2030D0 at x=60 y=100 (60x20) is nearly the oil drum colour, but too large");
    image = painting_zigzag(224, 256);
    image_fill(&image, (struct box){100, 232, 16, 16}, 0x80601A);
    painting_add(&image, (struct box){150, 240, 1, 1}, PAINT_FLAME);
    notes = judging_image(image)->notes;
    assert_has(notes, "1 hammer at x=108 y=240\n");
    assert_has(notes, "no barrels");
    assert_has(notes, "#C2410C at x=150 y=240 (1x1) is the flame colour, and counts as one");
}

static cmsHPROFILE display_p3(void)
{
    cmsToneCurve *curve = cmsBuildGamma(NULL, 2.2);
    cmsHPROFILE profile =
        cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.329, 1},
                            &(cmsCIExyYTRIPLE){{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}},
                            (cmsToneCurve *const[]){curve, curve, curve});
    cmsMLU *name = cmsMLUalloc(NULL, 1);
    cmsMLUsetASCII(name, "en", "US", "Wide");
    cmsWriteTag(profile, cmsSigProfileDescriptionTag, name);
    cmsMLUfree(name);
    cmsFreeToneCurve(curve);
    return profile;
}

Test(savings, a_colour_profile_is_undone_only_if_the_pixels_were_converted_to_it)
{
    uint8_t bytes[4096];
    cmsUInt32Number length = 0;
    cmsHPROFILE wide = display_p3();
    cmsHPROFILE usual = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(usual, TYPE_RGB_8, wide, TYPE_RGB_8, INTENT_RELATIVE_COLORIMETRIC, 0);
    cr_assert(cmsSaveProfileToMem(wide, NULL, &length) &&
              cmsSaveProfileToMem(wide, bytes, &length));
    for (int is_converted = 0; is_converted < 2; is_converted++) {
        struct image image = plain_stage();
        for (uint32_t *pixel = image.pixels;
             is_converted && pixel < image_row(&image, image.height); pixel++) {
            uint8_t rgb[] = {(uint8_t)(*pixel >> 16), (uint8_t)(*pixel >> 8), (uint8_t)*pixel};
            cmsDoTransform(transform, rgb, rgb, 1);
            *pixel = (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
        }
        painting_save_as(
            &image, "shot.png",
            (struct saving){PNG_COLOR_TYPE_RGB, 8, .profile = bytes, .profile_length = length});
        image_free(&image);
        const struct outcome *outcome = TUMBLEDOWN("check", "shot.png");
        assert_has(outcome->out, sandbox_format("grid %08x", judging_image(plain_stage())->hash));
        assert_is(strstr(outcome->err, "from its colour profile, Wide") != NULL, is_converted);
    }
    cmsDeleteTransform(transform);
    cmsCloseProfile(usual);
    cmsCloseProfile(wide);
}

static struct image course(void)
{
    struct image image = image_make(1200, 320);
    for (int x = 0; x < 1200; x++)
        painting_add(
            &image,
            (struct box){x, 240 + round_int(30 * cosine_ease(abs(x % 600 - 300) / 300.0)), 1, 99},
            PAINT_GROUND);
    return image;
}

Test(savings, a_course_keeps_its_grid_under_specks_suns_skies_and_other_greens)
{
    static const struct {
        struct box box;
        uint32_t from, to;
        const char *note;
    } cases[] = {
        {{600, 200, 3, 2}, 0, 0x3D6728, "1 finish at x=1080"},
        {{500, 200, 3, 3}, 0, 0xEC3194, "#EC3194 at x=500 y=200 (9 px) is the girder colour"},
        {{500, 100, 30, 30}, 0, 0xEC3194, "which on a course is scenery"},
        {{400, 10, 60, 60}, 0, 0xFFE920, "#FFE920 at x=400 y=10 (60x60) is nearly the goal colour"},
        {{400, 10, 20, 20}, 0, 0xFFE920, "far above the ground"},
        {{60, 10, 140, 30},
         0,
         0x707070,
         "#707070 at x=60 y=10 (140x30) is nearly the rock colour, but far above"},
        {{600, 228, 10, 10}, 0, 0xFFFF00, "is scenery, but nearly the goal colour"},
        {{0},
         0,
         0x666666,
         "#666666 at x=0 y=0 is like the rock colour #6B6B6B, but is taken for sky"},
        {{0}, 0, 0xF05090, "1 start"},
        {{0}, 0x3D6728, 0x3D7A28, "#3D7A28 stands in for the ground"},
        {{0}, 0x3D6728, 0x22B14C, "#22B14C stands in for the ground"},
    };
    uint32_t hash = judging_image(course())->hash;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct image image = course();
        image_fill(&image, cases[i].box, cases[i].to);
        const struct judged *judged = judging_image(
            cases[i].box.width ? image : saving_recoloured(image, cases[i].from, cases[i].to));
        cr_assert(judged->hash == hash && judged->verdict.ruling == RULING_OK, "case %d", i);
        assert_has(judged->notes, cases[i].note);
    }
    for (int way = SMOOTHED; way <= COMPRESSED_ON_WHITE; way++)
        assert_is(judging_image(saved(course(), (enum way)way, 0))->verdict.ruling, RULING_OK);
}

Test(savings, a_roof_of_rock_is_no_sky)
{
    struct image image = course();
    painting_add(&image, (struct box){0, 0, 1200, 60}, PAINT_ROCK);
    struct stage stage = painting_stage(image);
    assert_is(grid_at(&stage.grid, 600, 30), MATERIAL_ROCK);
    stage_free(&stage);
}

/* As version 1.0 read them. Scores are filed under these. */
Test(savings, the_shipped_stages_keep_their_grids)
{
    static const char *const grids[] = {"7ae8f379", "9cc51718", "3f9c3dc3", "912181a2", "43e5259f",
                                        "8f918aaa", "af66f9f7", "223747ae", "0f21f288", "873dd5bb",
                                        "b6ebf929", "abe244d2", "01d0a1d6", "9c9cd58c", "b50b7a7e"};
    const char *lines =
        TUMBLEDOWN("check", sandbox_source("levels/girders"), sandbox_source("levels/hills"))->out;
    for (int i = 0; i < COUNT_OF(grids); i++)
        assert_has(lines, grids[i]);
}
