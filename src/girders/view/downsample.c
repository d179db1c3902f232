#include "girders/view/downsample.h"

#include "girders/view/theme.h"
#include "girders/view/wallpaper.h"
#include "grid/probe.h"

#include <stdlib.h>

enum { WIDEST_LADDER_PX = 2 * PROBE_LADDER_REACH_PX, WALLPAPER_UP_TO_SCALE = 4 };

struct job {
    struct picture *picture;
    const struct stage *stage;
    int scale, theme;
};

/* The last row or column of the grid that downsample() takes to this one of the picture. */
static int sample_of(const struct job *job, int pixel)
{
    return pixel * job->scale + (job->scale - 1) / 2;
}

/* The commonest colour of a block, which unlike an average adds no new ones. Clear has half a say.
 */
static uint8_t scenery_of_block(const struct job *job, int left, int top)
{
    int votes[XTERM_COLOURS] = {0};
    int step = max_int(1, job->scale / 4);
    uint8_t best = 0;
    for (int x = left; x < left + job->scale; x += step)
        for (int y = top; y < top + job->scale; y += step) {
            uint8_t colour = stage_scenery_at(job->stage, x, y);
            votes[colour] += colour ? 2 : 1;
            best = votes[colour] > votes[best] ? colour : best;
        }
    return best;
}

static void draw_scenery(const struct job *job)
{
    for (int x = 0; job->stage->scenery && x < job->picture->columns; x++)
        for (int y = 0; y < 2 * job->picture->rows; y++) {
            uint8_t colour = scenery_of_block(job, x * job->scale, y * job->scale);
            if (colour)
                picture_plot(job->picture, x, y, colour);
        }
}

static void draw_ladder_row(const struct job *job, int first_x, int last_x, int y)
{
    int width_px = last_x - first_x + 1;
    int width = max_int(downsample(width_px, job->scale), width_px > 2 && job->scale <= 4 ? 3 : 1);
    int left = downsample((first_x + last_x + 1) / 2 - width * job->scale / 2, job->scale);
    bool is_rung = y % (job->scale == 1   ? 4
                        : job->scale == 2 ? 3
                                          : 2) ==
                       0 &&
                   width_px <= WIDEST_LADDER_PX;
    for (int x = left; x < left + width; x++)
        if (is_rung || x == left || x == left + width - 1 || width_px > WIDEST_LADDER_PX)
            picture_plot(job->picture, x, y, girders_theme_ink(job->theme, ROLE_LADDER));
}

static void draw_ladders(const struct job *job, int y)
{
    const struct grid *grid = &job->stage->grid;
    int row = sample_of(job, y);
    for (int x = 0; x < grid->right; x++) {
        /* Within a girder it only fills what rounding leaves open at the underside. */
        if (!grid_is_ladder(grid, x, row) ||
            (grid_is_solid(grid, x, row) && grid_is_solid(grid, x, row + job->scale)))
            continue;
        int first_x = x;
        for (int next = x + 1; next < first_x + WIDEST_LADDER_PX || next == x + 1; next++)
            x = grid_is_ladder(grid, next, row) && (next == x + 1 || x - first_x < 4) ? next : x;
        draw_ladder_row(job, first_x, x, y);
    }
}

static bool is_truss_hole(int x, int depth, int thickness)
{
    if (depth == 0 || depth == thickness - 1)
        return false;
    if (thickness <= 4)
        return thickness == 3 ? x % 2 == 1 : (x + 2 * depth) % 4 >= 1;
    int inside = min_int(thickness - 2, 6);
    return (depth - 1) % inside != abs(x % (2 * inside - 2) - (inside - 1));
}

static ink_t ink_of_solid(const struct job *job, enum material material, bool is_hole)
{
    if (material == MATERIAL_BELT_LEFT || material == MATERIAL_BELT_RIGHT)
        return ink_of_art(SPRITE_BELT, is_hole ? 'k' : 'v');
    return girders_theme_ink(job->theme, is_hole ? ROLE_TRUSS : ROLE_GIRDER);
}

static bool is_drawn_solid(const struct grid *grid, int x, int y)
{
    return grid_is_solid(grid, x, y) && grid_at(grid, x, y) != MATERIAL_RIVET;
}

/* A belt goes on across a ladder's top. */
static enum material material_shown(const struct grid *grid, int x, int y)
{
    for (int left = x; x - left <= WIDEST_LADDER_PX; left--)
        if (grid_at(grid, left, y) != MATERIAL_LADDER_TOP)
            return grid_at(grid, left, y);
    return MATERIAL_GIRDER;
}

/* Draws one grid column's girders into a column of the picture, except for those that the
 * column `middle_x` has too. */
static void draw_girders(const struct job *job, int x, int grid_x, int middle_x)
{
    const struct grid *grid = &job->stage->grid;
    for (int y = 0, end = 0;
         (y = grid_run_end(grid, grid_x, end, grid->height, MATERIAL_EMPTY)) < grid->height;) {
        bool is_shared = false;
        for (end = y; is_drawn_solid(grid, grid_x, end); end++)
            is_shared |=
                grid_x != middle_x && end - y < PROBE_BODY_PX && grid_is_solid(grid, middle_x, end);
        int thickness = end == y || (is_shared && end - y <= 2 * PROBE_BODY_PX)
                            ? 0
                            : max_int(1, downsample(end - y, job->scale));
        enum material material = material_shown(grid, grid_x, y);
        for (int depth = 0; depth < thickness; depth++)
            picture_plot(job->picture, x, downsample(y, job->scale) + depth,
                         ink_of_solid(job, material, is_truss_hole(x, depth, thickness)));
        end += end == y;
    }
}

void downsample_stage(struct picture *picture, const struct stage *stage, int scale, int theme,
                      bool is_plain)
{
    const struct job job = {picture, stage, scale, theme};
    picture_resize(picture, (stage->grid.right + scale - 1) / scale,
                   (downsample(stage->grid.height, scale) + 2) / 2);
    picture_fill(picture, (struct box){0, 0, picture->columns, 2 * picture->rows},
                 is_plain ? INK_PANEL : INK_BLACK);
    if (!is_plain && !stage->has_art && scale <= WALLPAPER_UP_TO_SCALE)
        wallpaper_draw(picture, theme);
    if (!is_plain)
        draw_scenery(&job);
    if (!is_plain && stage->has_art)
        return;
    for (int y = 0; y < 2 * picture->rows; y++)
        draw_ladders(&job, y);
    for (int x = 0; x < picture->columns; x++) {
        int middle_x = min_int(sample_of(&job, x), stage->grid.right - 1);
        for (int grid_x = x * scale; grid_x < (x + 1) * scale; grid_x++)
            if (grid_x != middle_x)
                draw_girders(&job, x, grid_x, middle_x);
        draw_girders(&job, x, middle_x, middle_x);
    }
}
