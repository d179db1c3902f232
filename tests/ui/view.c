#include "ui/view.h"
#include "girders/view/art.h"
#include "girders/view/downsample.h"
#include "girders/view/sprites.h"
#include "girders/view/theme.h"
#include "girders/view/view.h"
#include "hills/view/ground.h"
#include "hills/view/view.h"
#include "stage/interpret.h"
#include "support/check.h"
#include "support/studio.h"
#include "support/yard.h"

SUITE(view);

static int count_ink(const struct picture *picture, struct box box, ink_t first, ink_t last)
{
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            count += picture_pixel(picture, x, y) >= first && picture_pixel(picture, x, y) <= last;
    return count;
}

/* The box around a kind of sprite's pixels. */
static struct box box_of(const struct picture *picture, enum sprite_kind kind)
{
    struct point least = {9999, 9999};
    struct point most = {-1, -1};
    ink_t first = ink_of_art(kind, INK_ART_LETTERS[0]);
    for (int y = 0; y < 2 * picture->rows; y++)
        for (int x = 0; x < picture->columns; x++)
            if (count_ink(picture, (struct box){x, y, 1, 1}, first,
                          (ink_t)(first + INK_ART_COLOURS - 1))) {
                least = (struct point){min_int(least.x, x), min_int(least.y, y)};
                most = (struct point){max_int(most.x, x), max_int(most.y, y)};
            }
    return (struct box){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Test(view, every_sheet_is_a_neat_row_of_poses_in_known_colours)
{
    for (int kind = 0; kind < SPRITE_KIND_COUNT; kind++)
        for (int scale = 1; scale <= 7 && art_sheet((enum sprite_kind)kind, 1); scale++) {
            sheet_t sheet = art_sheet((enum sprite_kind)kind, scale);
            size_t step = strcspn(sheet[0], " ") + 1;
            cr_assert((strlen(sheet[0]) + 1) % step == 0 &&
                      (kind != SPRITE_HERO || scale == 7 ||
                       (strlen(sheet[0]) + 1) / step == HERO_CHEER + 1));
            for (sheet_t row = sheet; *row; row++) {
                cr_expect(strlen(*row) == strlen(sheet[0]), "%s", *row);
                for (size_t i = 0; (*row)[i]; i++)
                    insist((i + 1) % step ? strchr("." INK_ART_LETTERS, (*row)[i]) != NULL
                                          : (*row)[i] == ' ',
                           "%s", *row);
            }
        }
}

Test(view, every_enemy_has_art_in_every_size_and_a_look_of_its_own)
{
    for (enum sprite_kind kind = 0; kind < SPRITE_KIND_COUNT; kind++) {
        for (int size = 0; size < ART_SIZES && cast[kind].is_dangerous; size++)
            cr_expect(art_cast[kind][size], "sprite %d has no art in size %d", kind, size);
        for (enum sprite_kind other = 0; other < SPRITE_KIND_COUNT; other++)
            cr_expect(other == kind || !cast[kind].is_dangerous ||
                          cast[other].look != cast[kind].look,
                      "'%c' is taken", cast[kind].look);
    }
}

Test(view, the_girders_scale_is_the_largest_that_fits_with_three_floors)
{
    assert_is(girders_view_scale((struct box){0, 0, 80, 22}), 3);
    assert_is(girders_view_scale((struct box){0, 0, 112, 38}), 2);
    assert_is(girders_view_scale((struct box){0, 0, 224, 60}), 1);
    assert_is(girders_view_scale((struct box){0, 0, 224, 22}), 3);
}

Test(view, a_thin_girder_never_vanishes_and_feet_stand_on_it_at_every_scale)
{
    struct picture picture = {0};
    for (int y = 60; y < 66; y++)
        for (int scale = 1; scale <= 6; scale++) {
            struct image image = yard_floor();
            painting_add(&image, (struct box){0, y, 224, 1}, PAINT_GIRDER);
            downsample_stage(&picture, &yard_open(image, 1)->stage, scale, 0, false);
            struct canvas canvas = {&picture, {0, 0, picture.columns, 2 * picture.rows}, {0, 0}, 0};
            girders_sprites_draw_one(
                &canvas, &(struct sprite){.kind = SPRITE_HERO, .place = {100, y}}, scale);
            struct box hero = box_of(&picture, SPRITE_HERO);
            ink_t girder = girders_theme_ink(0, ROLE_GIRDER);
            assert_is(count_ink(&picture, (struct box){0, hero.y + hero.height, picture.columns, 1},
                                girder, girder),
                      picture.columns);
        }
    picture_free(&picture);
}

Test(view, a_ladder_keeps_its_rails_and_rungs_wherever_it_stands)
{
    struct picture picture = {0};
    ink_t ladder = girders_theme_ink(0, ROLE_LADDER);
    for (int x = 100; x < 104; x++)
        for (int scale = 1; scale <= 4; scale++) {
            struct image image = yard_floor();
            painting_ladder(&image, x, 72, 120);
            downsample_stage(&picture, &yard_open(image, 1)->stage, scale, 0, false);
            int rungs = 0;
            for (int y = 72 / scale; y < 120 / scale; y++) {
                int width =
                    count_ink(&picture, (struct box){0, y, picture.columns, 1}, ladder, ladder);
                cr_assert(width >= 2);
                rungs += width > 2;
            }
            assert_within(rungs, 48.0 / scale / 4, 48.0 / scale / 2);
        }
    picture_free(&picture);
}

Test(view, art_takes_the_place_of_the_materials_and_scenery_goes_behind_them)
{
    struct picture picture = {0};
    struct error error;
    struct image image = yard_floor();
    image_fill(&image, (struct box){60, 60, 30, 60}, 0x875F87);
    struct stage *stage = &yard_open(image, 1)->stage;
    downsample_stage(&picture, stage, 3, 0, false);
    assert_is(picture_pixel(&picture, 25, 30), 96);
    assert_is(picture_pixel(&picture, 25, 40), girders_theme_ink(0, ROLE_GIRDER));
    struct image art = image_make(224, 128);
    image_fill(&art, (struct box){0, 120, 224, 8}, 0xD7AF87);
    cr_assert(interpret_art(stage, &art, &error));
    downsample_stage(&picture, stage, 3, 0, false);
    assert_is(picture_pixel(&picture, 25, 40), 180);
    image_free(&art);
    picture_free(&picture);
}

Test(view, the_hero_is_always_in_view_and_a_wide_window_has_a_map)
{
    for (int size = 0; size < 3; size++) {
        struct studio *studio =
            studio_demo(40 + 80 * size, 12 + 19 * size, GAME_GIRDERS, "skyscraper", 1);
        for (int tick = 0; tick < 900; tick++) {
            studio_tick(studio);
            struct box hero =
                tick % 50 ? (struct box){0} : box_of(studio_draw(studio), SPRITE_HERO);
            insist(tick % 50 || (hero.height >= 3 && (hero.width > 20) == (size == 2)),
                   "size %d, tick %d: %dx%d at y=%d", size, tick, hero.width, hero.height, hero.y);
        }
        studio_close(studio);
    }
}

Test(view, a_danger_just_out_of_view_is_announced_at_the_edge)
{
    struct picture picture = {0};
    picture_resize(&picture, 80, 22);
    struct canvas canvas = {&picture, {0, 0, 80, 44}, {0, -40}, 0};
    struct scene scene = {.status.focus = {90, 190}};
    scene_add(&scene, (struct sprite){.kind = SPRITE_BARREL, .place = {90, 100}});
    girders_sprites_label(&canvas, &scene, 3);
    assert_is(picture.cells[30].letter, 'v');
    picture_free(&picture);
}

Test(view, the_cart_keeps_its_column_and_the_crate_its_size_at_any_speed)
{
    struct studio *studio = studio_demo(80, 24, GAME_HILLS, NULL, 2);
    assert_within(hills_view_scale((struct box){0, 0, 80, 22}, 1) * 80, 749, 751);
    int gliding_ticks = 0;
    for (int tick = 0; tick < 900; tick++) {
        studio_tick(studio);
        const struct picture *picture = studio_draw(studio);
        struct box crate = box_of(picture, SPRITE_CRATE);
        struct box cart = box_of(picture, SPRITE_CART);
        insist(crate.width >= 2 && crate.height >= 2 && abs(cart.x + cart.width / 2 - 20) <= 1,
               "tick %d", tick);
        gliding_ticks +=
            ((const struct hills_camera *)studio->shown->view.camera)->gliding_ticks > 0;
    }
    assert_within(gliding_ticks, 1, 200);
    studio_close(studio);
}

Test(view, the_ground_is_drawn_in_the_bands_of_the_rules)
{
    static const struct {
        int depth_px;
        uint32_t rgb;
    } bands[] = {{-1, 0x93DCD5}, {0, 0x6B9B1E},   {15, 0x6B9B1E},  {16, 0x3D6728},
                 {70, 0x244016}, {100, 0x2D2C2C}, {110, 0x3A3232}, {500, 0x2D2C2C}};
    struct studio *studio = studio_demo(400, 1100, GAME_HILLS, NULL, 2);
    studio->options.scale = 1;
    const struct picture *picture = studio_draw(studio);
    int surface = 2;
    assert_is(studio->palette[picture_pixel(picture, 300, surface)].rgb, 0x75D5E3);
    while (picture_pixel(picture, 300, surface) != hills_land_ink(0, ROLE_GRASS))
        surface++;
    for (int i = 0; i < COUNT_OF(bands); i++)
        assert_is(studio->palette[picture_pixel(picture, 300, surface + bands[i].depth_px)].rgb,
                  bands[i].rgb);
    studio_close(studio);
}

Test(view, every_stage_and_land_has_its_own_look_in_which_things_stand_out)
{
    for (int a = 0; a < girders_theme_count; a++) {
        const struct shade *shades = girders_themes[a].shades;
        cr_assert(shades[ROLE_GIRDER].of_8 && shades[ROLE_LADDER].of_8 &&
                  shades[ROLE_GIRDER].of_16 != shades[ROLE_LADDER].of_16);
        for (int b = 0; b < a; b++)
            cr_assert(shades[ROLE_GIRDER].of_256 != girders_themes[b].shades[ROLE_GIRDER].of_256);
    }
    for (int land = 0; land < land_count; land++)
        for (const enum land_role *role =
                 (const enum land_role[]){ROLE_GRASS, ROLE_ROCK, ROLE_TYRE, ROLE_SKY};
             *role != ROLE_SKY; role++) {
            const struct shade *shades = lands[land].shades;
            cr_assert(shades[*role].of_8 != shades[ROLE_RIDGE].of_8 &&
                          shades[*role].of_16 != shades[ROLE_RIDGE].of_16,
                      "%s", lands[land].name);
        }
}

Test(view, every_stage_and_land_draws_its_player_at_any_size)
{
    static const struct point sizes[] = {{40, 12}, {113, 31}, {230, 64}};
    struct catalogue catalogue;
    catalogue_open(&catalogue, NULL);
    for (int i = 0; i < catalogue.count + land_count; i++) {
        bool is_girders = i < catalogue.campaign_count;
        struct studio *studio =
            studio_demo(80, 24, is_girders ? GAME_GIRDERS : GAME_HILLS,
                        i < catalogue.count ? catalogue.entries[i].name : NULL, 1);
        if (i >= catalogue.count)
            studio_skip_ahead(studio, i - catalogue.count);
        studio->options.shows_probes = true;
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            for (int tick = 0; tick < 70; tick++)
                run_step(
                    studio->run,
                    is_girders ? 0 : studio->run->leg.game->type->autopilot(studio->run->leg.game));
            picture_resize(&studio->picture, sizes[size].x, sizes[size].y);
            cr_assert(box_of(studio_draw(studio), is_girders ? SPRITE_HERO : SPRITE_CART).width >=
                          3,
                      "%d at size %d", i, size);
        }
        studio_close(studio);
    }
    catalogue_close(&catalogue);
}
