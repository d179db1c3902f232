#include "stage/interpret.h"
#include "stage/stage_file.h"
#include "support/check.h"
#include "support/painting.h"
#include "support/saving.h"

#include <png.h>
#include <sys/stat.h>
#include <zlib.h>

SUITE(stage);

static struct error error;

static bool load(struct stage *stage, const char *path)
{
    struct sources sources = {.origin = STAGE_ON_DISK};
    bool is_loaded = stage_file_load(stage, path, &sources, &error);
    sources_free(&sources);
    return is_loaded;
}

static uint32_t hash_of_file(const char *path)
{
    struct stage stage;
    cr_assert(load(&stage, path), "%s", error.message);
    uint32_t hash = stage.hash;
    stage_free(&stage);
    return hash;
}

static uint32_t hash_of(struct image image)
{
    struct stage stage = painting_stage(image);
    uint32_t hash = stage.hash;
    stage_free(&stage);
    return hash;
}

static const char *refusal(const char *path)
{
    struct stage stage;
    cr_assert_not(load(&stage, path));
    assert_has(error.message, path);
    return error.message;
}

Test(stage, every_way_of_saving_gives_the_same_grid)
{
    static const struct saving savings[] = {
        {PNG_COLOR_TYPE_PALETTE, 4, .is_interlaced = false, .has_gamma = false},
        {PNG_COLOR_TYPE_PALETTE, 8, .is_interlaced = true, .has_gamma = true},
        {PNG_COLOR_TYPE_RGB, 8, .is_interlaced = false, .has_gamma = true},
        {PNG_COLOR_TYPE_RGB, 16, .is_interlaced = true, .has_gamma = false},
        {PNG_COLOR_TYPE_RGBA, 16, .is_interlaced = false, .has_gamma = true},
        {PNG_COLOR_TYPE_RGBA, 8, .is_interlaced = true, .has_gamma = false},
    };
    static const uint32_t papers[] = {0x000000, 0x050604, 0xFFFFFF, IMAGE_CLEAR};
    uint32_t expected = hash_of(painting_two_floors());
    for (int i = 0; i < COUNT_OF(savings) * COUNT_OF(papers); i++) {
        struct saving saving = savings[i / COUNT_OF(papers)];
        uint32_t paper = papers[i % COUNT_OF(papers)];
        struct image image =
            saving_recoloured(painting_two_floors(), 0,
                              saving.colour_type == PNG_COLOR_TYPE_RGB ? paper & 0xFFFFFF : paper);
        painting_save_as(&image, "STAGE.PNG", saving);
        image_free(&image);
        assert_is(hash_of_file("STAGE.PNG"), expected);
    }
}

Test(stage, other_shades_and_scenery_change_nothing)
{
    uint32_t expected = hash_of(painting_two_floors());
    for (const uint32_t *girder = (const uint32_t[]){0xE8369A, 0xFF299B, 0xFF2155, 0xFF2C62, 0};
         *girder; girder++) {
        struct image image = saving_recoloured(
            saving_recoloured(painting_two_floors(), 0xEC3194, *girder), 0x13F3FF, 0x00FFFF);
        image_fill(&image, (struct box){10, 10, 40, 20}, 0x804080);
        struct stage stage = painting_stage(image);
        assert_is(stage.hash, expected);
        assert_has(stage.notes.items[stage.notes.count - 1].text,
                   "#00FFFF stands in for the ladder");
        cr_assert(stage_scenery_at(&stage, 20, 20) != 0);
        stage_free(&stage);
    }
}

Test(stage, a_gradient_with_some_pink_in_it_is_not_a_stage)
{
    struct image image = image_make(64, 64);
    for (int y = 0; y < 64; y++)
        image_fill(&image, (struct box){0, y, 64, 1}, 0xFF0000 + 4 * (uint32_t)y);
    painting_save(image, "gradient.png");
    assert_has(refusal("gradient.png"), "not a stage");
}

Test(stage, a_lattice_is_one_solid_girder_and_specks_are_dropped)
{
    struct image image = painting_two_floors();
    for (int x = 0; x < 224; x++)
        for (int y = 89; y < 95; y++)
            image_row(&image, y)[x] = (x + y) % 6 ? 0x960000 : 0xEC3194;
    painting_add(&image, (struct box){70, 40, 1, 1}, PAINT_GIRDER);
    painting_add(&image, (struct box){90, 115, 2, 2}, PAINT_GIRDER);
    assert_is(hash_of(image), hash_of(painting_two_floors()));
}

Test(stage, a_ladder_or_a_marker_painted_over_a_girder_leaves_no_hole)
{
    struct image image = painting_two_floors();
    painting_add(&image, (struct box){116, 88, 8, 8}, PAINT_LADDER);
    assert_is(hash_of(image), hash_of(painting_two_floors()));
    image = painting_two_floors();
    painting_add(&image, (struct box){160, 110, 12, 14}, PAINT_DRUM);
    struct stage stage = painting_stage(image);
    cr_assert(grid_is_solid(&stage.grid, 165, 120) && !grid_is_solid(&stage.grid, 165, 119));
    stage_free(&stage);
}

Test(stage, a_colour_that_nearly_counts_is_noted_with_its_place)
{
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){150, 60, 20, 2}, 0xEC5194);
    struct stage stage = painting_stage(image);
    assert_has(stage.notes.items[0].text,
               "#EC5194 at x=150 y=60 (40 px) is scenery, but nearly the girder");
    stage_free(&stage);
}

Test(stage, the_legends_colours_are_far_apart)
{
    for (int a = 0; a < PAINT_COUNT; a++)
        for (int b = 0; b < a; b++) {
            int apart = 0;
            for (int shift = 0; shift < 24; shift += 8)
                apart = max_int(apart, abs((int)(legend[a].rgb >> shift & 255) -
                                           (int)(legend[b].rgb >> shift & 255)));
            cr_assert(apart > 2 * LEGEND_TOLERANCE, "%s and %s", legend[a].name, legend[b].name);
        }
}

Test(stage, bad_files_are_refused_with_the_cause)
{
    assert_has(refusal("missing.png"), "No such file");
    sandbox_write_text("empty.png", "");
    assert_has(refusal("empty.png"), "empty");
    sandbox_write_text("photo.png", "\xFF\xD8\xFF\xE0 and so on");
    assert_has(refusal("photo.png"), "a JPEG file");
    sandbox_write_text("words.png", "some words");
    assert_has(refusal("words.png"), "not a PNG");
    mkdir("folder.png", 0755);
    assert_has(refusal("folder.png"), "a folder");
    mkfifo("pipe.png", 0644);
    assert_has(refusal("pipe.png"), "not an ordinary file");
    painting_save(image_make(31, 100), "small.png");
    assert_has(refusal("small.png"), "the least is 32x32");
    painting_save(saving_recoloured(saving_recoloured(painting_two_floors(), 0xEC3194, 0x336699), 0,
                                    0xFFFFFF),
                  "blue.png");
    assert_has(refusal("blue.png"),
               "commonest colours are #FFFFFF, #336699, #13F3FF); paint girders #EC3194");
}

Test(stage, a_file_cut_off_or_damaged_anywhere_is_refused)
{
    painting_save(painting_two_floors(), "whole.png");
    struct buffer file = sandbox_read("whole.png");
    for (int length = 1; length < file.length; length += 7) {
        sandbox_write("cut.png", file.bytes, length);
        assert_has(refusal("cut.png"), "cut off");
    }
    file.bytes[file.length / 2] ^= 0x40;
    sandbox_write("damaged.png", file.bytes, file.length);
    assert_has(refusal("damaged.png"), "damaged");
    buffer_free(&file);
}

Test(stage, too_many_pixels_are_refused)
{
    painting_save(painting_two_floors(), "huge.png");
    struct buffer file = sandbox_read("huge.png");
    png_save_uint_32(file.bytes + 16, 60000);
    png_save_uint_32(file.bytes + 20, 60000);
    png_save_uint_32(file.bytes + 29, (png_uint_32)crc32(0, file.bytes + 12, 17));
    sandbox_write("huge.png", file.bytes, file.length);
    buffer_free(&file);
    assert_has(refusal("huge.png"), "too large: 60000x60000");
    struct stage stage;
    struct image image = painting_zigzag(224, 4500);
    cr_assert_not(interpret_image(&stage, &image, &error));
    assert_has(error.message, "a million pixels");
    image_free(&image);
}

Test(stage, art_is_drawn_but_never_touched)
{
    painting_save(painting_two_floors(), "07-mine.png");
    painting_save(saving_recoloured(image_make(224, 128), 0, 0xEC3194), "07-mine.art.png");
    struct stage stage;
    cr_assert(load(&stage, "07-mine.png"));
    cr_assert(stage.has_art && stage.hash == hash_of(painting_two_floors()));
    cr_assert_str_eq(stage.name, "mine");
    assert_is(stage.theme, 6);
    stage_free(&stage);
    painting_save(image_make(100, 100), "07-mine.art.png");
    cr_assert_not(load(&stage, "07-mine.png"));
    assert_has(error.message, "07-mine.art.png: the art is 100x100, but its stage is 224x128");
}

static const char MAP[] = "-1,-1,-1,-1\n-1,97,-1,-1\n-1,96,-1,64\n0,0,8,0\n";

Test(stage, a_tile_map_as_people_save_it_gives_the_same_grid)
{
    sandbox_write_text("clean.csv", MAP);
    uint32_t expected = hash_of_file("clean.csv");
    for (const char *const *text = WORDS(
             "\xEF\xBB\xBF-1,-1,-1,-1\r\n-1,97,-1,-1\r\n-1,96,-1,64\r\n0,0,8,0",
             "sep=;\n-1;-1;-1;-1\n\n;;;\n-1;97;-1;-1\r-1;96;-1;64\n0;0;8;0\n\n",
             "My stage 2,,,\n -1, -1, -1, -1,\n\"-1\",\"97\",-1,-1,\n-1\t96\t-1\t64\n0 0  8.0 0\n");
         *text; text++) {
        sandbox_write_text("map.CSV", *text);
        assert_is(hash_of_file("map.CSV"), expected);
    }
}

Test(stage, a_tile_maps_mistakes_are_reported_by_row_and_column)
{
    static const char *const cases[][2] = {
        {"0,0,0,0\n\n0,0,0\n", "row 3, column 4: the row has 3 tiles, but the first has 4"},
        {"0,0\n0,999\n", "row 2, column 2: unknown tile 999"},
        {"0,0\n0,x\n", "row 2, column 2: 'x' is not a tile number"},
        {"0,,0\n", "row 1, column 2: no value"},
        {"#N/A,0\n0,0\n", "row 1, column 1: '#N/A' is not a tile number"},
        {"words only\n", "no tile numbers"},
        {"", "empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write_text("map.csv", cases[i][0]);
        assert_has(refusal("map.csv"), cases[i][1]);
    }
}

Test(stage, tiles_flip_as_tiled_flips_them)
{
    struct image tiles = image_make(8, 8);
    painting_add(&tiles, (struct box){0, 0, 6, 3}, PAINT_GIRDER);
    painting_save(tiles, "map.tiles.png");
    /* Plain, flipped across, flipped down, flipped diagonally, and turned a quarter clockwise. */
    sandbox_write_text("map.csv", "0,-2147483648,1073741824,536870912,-1610612736\n-1,-1,-1,-1,-"
                                  "1\n-1,-1,-1,-1,-1\n-1,-1,-1,-1,-1\n");
    const struct box expected[] = {
        {0, 0, 6, 3}, {10, 0, 6, 3}, {16, 5, 6, 3}, {24, 0, 3, 6}, {37, 0, 3, 6}};
    struct stage stage;
    cr_assert(load(&stage, "map.csv"), "%s", error.message);
    for (int x = 0; x < 40; x++)
        for (int y = 0; y < 8; y++)
            insist(grid_is_solid(&stage.grid, x, y) == box_holds(expected[x / 8], x, y),
                   "x=%d y=%d", x, y);
    stage_free(&stage);
}
