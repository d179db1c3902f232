#include "grid/probe.h"
#include "base/random.h"
#include "grid/disc.h"
#include "support/check.h"

SUITE(probe);

static struct grid grid_from_rows(const char *const *rows)
{
    int height = 0;
    while (rows[height])
        height++;
    struct grid grid = grid_make((int)strlen(rows[0]), height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < grid.right; x++)
            grid_set(&grid, x, y,
                     rows[y][x] == '#'   ? MATERIAL_GIRDER
                     : rows[y][x] == 'H' ? MATERIAL_LADDER
                                         : MATERIAL_EMPTY);
    return grid;
}

static enum footing footing_on(const char *feet_row, const char *row_below)
{
    struct grid grid = grid_from_rows(WORDS(feet_row, row_below));
    enum footing footing = probe_footing(&(struct ground){.grid = &grid}, (struct point){4, 1});
    grid_free(&grid);
    return footing;
}

Test(probe, four_probes_tell_the_footing)
{
    assert_is(footing_on("........", ".######."), FOOTING_FLOATING);
    assert_is(footing_on("........", "#......#"), FOOTING_ON_GROUND);
    assert_is(footing_on("#.......", "########"), FOOTING_LEFT_UP);
    assert_is(footing_on(".......#", "########"), FOOTING_RIGHT_UP);
    assert_is(footing_on("........", "#......."), FOOTING_LEFT_UP);
}

Test(probe, ladder_pixels_carry_nothing)
{
    assert_is(footing_on("H......H", "HHHHHHHH"), FOOTING_FLOATING);
}

Test(probe, a_ladder_needs_a_rail_on_both_sides_within_eight_pixels)
{
    struct grid grid =
        grid_from_rows(WORDS("..........H......H..........", "H................H.........."));
    int centre_x = 0;
    for (int x = 0; x < grid.right; x++) {
        assert_is(probe_ladder(&grid, x, 0, &centre_x), x > 10 && x <= 17);
        cr_assert_not(probe_ladder(&grid, x, 1, NULL));
    }
    assert_is(centre_x, 14);
    grid_free(&grid);
}

Test(probe, a_ring_keeps_only_its_newest_columns)
{
    struct grid ring = grid_make_ring(8, 4, -3);
    for (int i = 0; i < 20; i++)
        grid_add_column(&ring)[i % 4] = MATERIAL_GROUND;
    assert_is(ring.left, 9);
    assert_is(grid_at(&ring, 16, 3), MATERIAL_GROUND);
    assert_is(grid_at(&ring, 8, 3), MATERIAL_EMPTY);
    grid_free(&ring);
}

Test(probe, the_fast_search_down_a_column_agrees_with_a_slow_one)
{
    struct random random = random_from(1, 0);
    struct grid grid = grid_make(20, 70);
    for (int x = 0; x < 20; x++)
        for (int y = random_between(&random, 0, 70), left = 25; y < 70 && left-- > 0; y++)
            grid_set(&grid, x, y, MATERIAL_GROUND);
    grid_settle(&grid, 0, 20);
    for (int i = 0; i < 20000; i++) {
        int x = random_between(&random, -1, 20);
        int y = random_between(&random, -9, 80);
        int limit = y + random_between(&random, 0, 90);
        enum material material = i % 2 ? MATERIAL_GROUND : MATERIAL_EMPTY;
        int end = y;
        while (end < limit && grid_at(&grid, x, end) == material)
            end++;
        insist(grid_run_end(&grid, x, y, limit, material) == end, "x=%d y=%d limit=%d", x, y,
               limit);
    }
    grid_free(&grid);
}

Test(probe, a_wheel_does_not_feel_the_pixels_of_a_slope)
{
    struct grid grid = grid_make(300, 300);
    for (int x = 0; x < 300; x++)
        for (int y = round_int(100 + 0.3 * (x + 0.5)); y < 300; y++)
            grid_set(&grid, x, y, MATERIAL_GROUND);
    for (int step = 200; step < 1000; step++) {
        struct vector centre = {step / 4.0, 100 + 0.3 * step / 4 - 30 * sqrt(1.09)};
        struct touch touches[DISC_MOST_TOUCHES];
        insist(disc_probe(&grid, centre, 30, touches) == 1, "one touch at step %d", step);
        insist(fabs(touches[0].normal.x / touches[0].normal.y + 0.3) < 0.04 &&
                   fabs(touches[0].gap_px) < 0.3,
               "step %d", step);
    }
    grid_free(&grid);
}
