#include "term/screen.h"
#include "base/clusters.h"
#include "base/random.h"
#include "support/check.h"
#include "support/emulator.h"
#include "support/studio.h"
#include "term/glyph.h"

SUITE(screen);

struct rig {
    struct abilities abilities;
    const struct swatch *palette;
    struct screen *screen;
    struct emulator emulator;
    struct buffer out;
};

static const struct abilities terminals[] = {
    {COLOURS_256, true, true, true, false},     {COLOURS_256, true, false, false, true},
    {COLOURS_24BIT, true, true, true, false},   {COLOURS_16, true, false, true, false},
    {COLOURS_8, true, true, true, false},       {COLOURS_NONE, true, true, true, false},
    {COLOURS_NONE, false, false, false, false}, {COLOURS_256, false, true, true, false},
};

static struct rig rig_open(struct abilities abilities, const struct swatch *palette, int columns,
                           int rows)
{
    struct error error;
    struct rig rig = {abilities,
                      palette,
                      screen_open(abilities, (struct palette){palette, INK_COUNT}, &error),
                      emulator_make(columns, rows),
                      {0}};
    cr_assert(rig.screen, "%s", error.message);
    emulator_feed(&rig.emulator, (const uint8_t *)"\033[?7l", 5);
    return rig;
}

static void rig_close(struct rig *rig)
{
    screen_close(rig->screen);
    emulator_free(&rig->emulator);
    buffer_free(&rig->out);
}

static uint32_t spelled(const struct rig *rig, int colour, bool is_ink)
{
    if (colour == PEN_DEFAULT)
        return EMULATOR_DEFAULT + is_ink;
    if (rig->abilities.colours != COLOURS_24BIT || colour < XTERM_FIRST_FIXED)
        return EMULATOR_INDEXED + (uint32_t)colour;
    for (int ink = INK_BLACK; ink < INK_COUNT; ink++)
        if (rig->palette[ink].of_256 == colour &&
            rig->palette[ink].rgb != colour_from_xterm(colour))
            return rig->palette[ink].rgb;
    return colour_from_xterm(colour);
}

/* Returns the bytes that it took. */
static int show_exactly(struct rig *rig, const struct picture *picture, int frame)
{
    rig->out.length = 0;
    screen_draw(rig->screen, picture, &rig->out);
    emulator_feed(&rig->emulator, rig->out.bytes, rig->out.length);
    for (int row = 0; row < picture->rows; row++)
        for (int column = 0; column < picture->columns; column++) {
            struct mark mark =
                glyph_for(picture_row(picture, row)[column], rig->palette, &rig->abilities);
            uint32_t glyph = mark.glyph > '~' && !rig->abilities.has_blocks ? '?' : mark.glyph;
            struct look wanted = emulator_look_of(glyph, spelled(rig, mark.fore, true),
                                                  spelled(rig, mark.back, false));
            struct look seen = emulator_look(&rig->emulator, column, row);
            insist(memcmp(&wanted, &seen, sizeof seen) == 0,
                   "frame %d, colours %d, cell %d,%d: %x %x %x, not %x %x %x", frame,
                   rig->abilities.colours, column, row, seen.letter, seen.top, seen.bottom,
                   wanted.letter, wanted.top, wanted.bottom);
        }
    return rig->out.length;
}

/* Each cell holds its part of a cluster that is whole, and otherwise what it would without one. */
static void assert_shows_text(struct rig *rig, const struct picture *picture, int frame)
{
    rig->out.length = 0;
    screen_draw(rig->screen, picture, &rig->out);
    emulator_feed(&rig->emulator, rig->out.bytes, rig->out.length);
    for (struct point at = {0}; at.y < picture->rows; at.y++)
        for (at.x = 0; at.x < picture->columns; at.x++) {
            uint32_t letter = picture_row(picture, at.y)[at.x].letter;
            char wanted[TEXT_CLUSTER_CAPACITY] = "";
            char seen[TEXT_CLUSTER_CAPACITY];
            if (letter < CLUSTERS_FIRST_LETTER)
                text_encode(wanted, letter == ' ' ? 0 : letter);
            else if (picture_has_whole_cluster(picture, at) && clusters_column(letter) == 0)
                memcpy(wanted, clusters_find(letter)->bytes, sizeof wanted);
            emulator_letter(&rig->emulator, at.x, at.y, seen);
            insist(strcmp(wanted, seen) == 0, "frame %d, cell %d,%d: '%s', not '%s'", frame, at.x,
                   at.y, seen, wanted);
        }
}

Test(screen, wide_letters_and_marks_keep_their_cells_as_they_move_and_are_covered)
{
    static const char *const texts[] = {"山田a太郎", "n\u0308q\u0323\u0301 김", "ab", "สมศักดิ์"};
    struct swatch palette[INK_COUNT];
    view_fill_palette(palette);
    struct random random = random_from(2, 0);
    struct rig rig = rig_open(terminals[0], palette, 30, 4);
    struct picture picture = {0};
    picture_resize(&picture, 30, 4);
    for (int frame = 0; frame < 3000; frame++) {
        struct point at = {random_between(&random, -3, 29), random_between(&random, 0, 3)};
        ink_t ink = (ink_t)random_between(&random, 20, 22);
        if (frame % 5 == 0)
            picture_fill(&picture, (struct box){at.x, 2 * at.y, frame % 9, 2}, ink);
        else
            picture_text(&picture, at, INK_TEXT, ink, texts[frame % COUNT_OF(texts)]);
        if (frame % 7 == 0) {
            memmove(picture.cells, picture.cells + 1, (4 * 30 - 1) * sizeof *picture.cells);
            picture.pan = (struct pan){.rows = 4, .column = {frame / 7}};
        }
        assert_shows_text(&rig, &picture, frame);
    }
    picture_free(&picture);
    rig_close(&rig);
}

static ink_t some_ink(struct random *random)
{
    return (ink_t)(random_chance(random, 80)
                       ? ink_of_game(GAME_HILLS) + random_between(random, 0, 5)
                       : random_between(random, 0, INK_COUNT - 1));
}

static void scribble(struct picture *picture, struct random *random, int count)
{
    while (count-- > 0) {
        struct box box = {random_between(random, -5, picture->columns),
                          random_between(random, -5, 2 * picture->rows),
                          random_between(random, 1, 30), random_between(random, 1, 9)};
        if (random_chance(random, 85))
            picture_fill(picture, box, some_ink(random));
        else
            picture_text(picture, (struct point){box.x, box.y / 2}, some_ink(random),
                         some_ink(random),
                         random_chance(random, 50) ? "aaaaaaaaaaaa é b" : "ñé`{}[]ééééééééè");
    }
}

/* A window wanders over a world, with scribbles on top, and hints that are sometimes lies. */
static void wander(struct rig *rig, struct random *random, struct picture *picture)
{
    struct picture world = {0};
    picture_resize(&world, 300, 120);
    scribble(&world, random, 1500);
    struct point at = {100, 40};
    for (int frame = 0; frame < 60; frame++) {
        at.x = clamp_int(at.x + random_between(random, -3, 3), 0, 200);
        at.y = clamp_int(at.y + random_between(random, -2, 2) * random_chance(random, 40), 0, 80);
        picture_copy(picture, (struct box){0, 0, picture->columns, picture->rows}, &world, at);
        scribble(picture, random, random_between(random, 0, 3));
        int margin = picture->rows > 4 ? random_between(random, 0, 1) : 0;
        picture->pan = (struct pan){
            margin, picture->rows - 2 * margin, at.y, {at.x, random_between(random, -2, 2)}};
        if (random_chance(random, 10))
            picture->pan =
                (struct pan){0, picture->rows, at.y + random_between(random, -3, 3), {at.x - 1, 0}};
        show_exactly(rig, picture, frame);
    }
    picture_free(&world);
}

Test(screen, always_shows_exactly_the_picture_whatever_the_picture_and_the_terminal)
{
    static struct swatch palette[INK_COUNT];
    ink_fill_palette(palette);
    for (int seed = 0; seed < 6 * COUNT_OF(terminals); seed++) {
        struct random random = random_from((uint64_t)seed, 0);
        struct picture picture = {0};
        struct rig rig = rig_open(terminals[seed % COUNT_OF(terminals)], palette, 10, 10);
        for (int size = 0; size < 3; size++) {
            picture_resize(&picture, random_between(&random, 2, 90),
                           random_between(&random, 2, 30));
            emulator_resize(&rig.emulator, picture.columns, picture.rows);
            screen_forget(rig.screen);
            wander(&rig, &random, &picture);
        }
        picture_free(&picture);
        rig_close(&rig);
    }
}

/* No two neighbours share a colour, so ncurses writes the most that it can: far more than a pipe
 * holds. */
Test(screen, shows_the_largest_and_noisiest_picture_in_a_window_of_any_shape)
{
    static struct swatch palette[INK_COUNT];
    ink_fill_palette(palette);
    static const struct point sizes[] = {{1000, 12}, {40, 500}};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        struct random random = random_from((uint64_t)size, 0);
        struct picture picture = {0};
        picture_resize(&picture, sizes[size].x, sizes[size].y);
        struct rig rig = rig_open(terminals[0], palette, picture.columns, picture.rows);
        for (int frame = 0; frame < 3; frame++) {
            for (int i = 0; i < 2 * picture.columns * picture.rows; i++)
                picture.cells[i / 2].half[i % 2] = (ink_t)random_between(&random, 100, 255);
            picture.pan = (struct pan){0, picture.rows, frame * picture.rows / 3, {0}};
            show_exactly(&rig, &picture, frame);
        }
        picture_free(&picture);
        rig_close(&rig);
    }
}

/* Returns the bytes a tick. */
static int watch_demo(struct abilities abilities, enum game_kind game, const char *stage,
                      int columns, int rows, int ticks)
{
    struct studio *studio = studio_demo(columns, rows, game, stage, 424242);
    struct rig rig = rig_open(abilities, studio->palette, columns, rows);
    show_exactly(&rig, studio_draw(studio), 0);
    int bytes = 0;
    for (int tick = 1; tick <= ticks; tick++) {
        studio_tick(studio);
        bytes += show_exactly(&rig, studio_draw(studio), tick);
    }
    assert_is(show_exactly(&rig, studio_draw(studio), -1), 0);
    rig_close(&rig);
    studio_close(studio);
    return bytes / ticks;
}

Test(screen, shows_both_games_exactly_on_every_terminal)
{
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        cr_assert(watch_demo(terminals[i], GAME_HILLS, NULL, 80, 24, 150) > 0);
        cr_assert(watch_demo(terminals[i], GAME_GIRDERS, i % 2 ? "dockside" : "night-lift", 60, 16,
                             250) > 0);
    }
}

Test(screen, both_games_keep_to_their_bandwidth)
{
    const double kbit_per_byte = 8.0 * TICKS_PER_SECOND / 1000;
    assert_within(watch_demo(terminals[0], GAME_HILLS, NULL, 80, 24, 600) * kbit_per_byte, 1, 180);
    assert_within(watch_demo(terminals[0], GAME_HILLS, NULL, 200, 50, 400) * kbit_per_byte, 1, 700);
    assert_within(watch_demo(terminals[0], GAME_GIRDERS, NULL, 80, 24, 600) * kbit_per_byte, 1, 64);
}
