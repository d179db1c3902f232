#include "hills/view/ground.h"

#include "base/memory.h"
#include "base/random.h"
#include "draw/ink.h"
#include "hills/view/sky.h"

enum { ROCK_SUNK_PX = 8, PEBBLE_CELL_PX = 75, TALLEST_PX = 1000 };

static const struct {
    int depth_px;
    enum land_role role;
} bands[] = {
    {0, ROLE_GRASS},  {16, ROLE_TOPSOIL},  {70, ROLE_SUBSOIL},
    {100, ROLE_SEAM}, {110, ROLE_BEDROCK}, {500, ROLE_SEAM},
};

static const struct ink_look looks[LAND_ROLE_COUNT] = {
    [ROLE_SKY] = {' ', DEPTH_BACKDROP},
    [ROLE_CLOUD] = {' ', DEPTH_BACKDROP},
    [ROLE_RIDGE] = {' ', DEPTH_BACKDROP},
    [ROLE_GRASS] = {LOOK_SOLID, DEPTH_GROUND},
    [ROLE_TOPSOIL] = {LOOK_SOLID, DEPTH_BACKDROP},
    [ROLE_SUBSOIL] = {':', DEPTH_BACKDROP},
    [ROLE_SEAM] = {' ', DEPTH_BACKDROP},
    [ROLE_BEDROCK] = {' ', DEPTH_BACKDROP},
    [ROLE_PEBBLE] = {'.', DEPTH_BACKDROP},
    [ROLE_ROCK] = {'%', DEPTH_THING},
    [ROLE_ROCK_LIGHT] = {'%', DEPTH_THING},
    [ROLE_TYRE] = {'O', DEPTH_THING},
};

void hills_ground_fill_inks(struct swatch *swatches)
{
    for (int land = 0; land < land_count; land++)
        for (int role = 0; role < LAND_ROLE_COUNT; role++)
            *swatches++ = ink_swatch(lands[land].shades[role], looks[role]);
}

/* One column of the view, painted from the top down. Rows count from the canvas's world. */
struct column {
    struct cell *top_cell;
    int stride, top, bottom;
    int painted_to;
    ink_t inks; /* the theme's first */
};

static void paint_to(struct column *column, int end, enum land_role role)
{
    ink_t ink = (ink_t)(column->inks + role);
    int y = column->painted_to - column->top;
    int last = min_int(end, column->bottom) - column->top;
    if (y >= last)
        return;
    column->painted_to = column->top + last;
    struct cell *cell = column->top_cell + (ptrdiff_t)(y / 2) * column->stride;
    if (y % 2) {
        cell->half[1] = ink;
        cell += column->stride;
        y++;
    }
    for (; y < last; y += 2, cell += column->stride)
        *cell = (struct cell){{ink, ink}, 0};
}

static void paint_air(struct column *column, int end, struct skyline skyline)
{
    paint_to(column, min_int(end, skyline.cloud_top), ROLE_SKY);
    paint_to(column, min_int(end, skyline.cloud_bottom), ROLE_CLOUD);
    paint_to(column, min_int(end, skyline.ridge_top), ROLE_SKY);
    paint_to(column, end, ROLE_RIDGE);
}

/* `band_ends` is each band's end below the surface, in the picture's pixels. */
static void paint_column(struct column *column, const struct grid *grid, int x, double scale,
                         const int *band_ends, struct skyline skyline)
{
    int limit = min_int(grid->height, floor_int(column->bottom * scale) + 1);
    int rock_surface_y = -1;
    for (int y = 0, end = 0; y < limit; y = end) {
        enum material material = grid_at(grid, x, y);
        end = grid_run_end(grid, x, y, grid->height, material);
        int top = round_int(y / scale);
        int last = end == grid->height
                       ? column->bottom
                       : max_int(round_int(end / scale), top + (material != MATERIAL_EMPTY));
        if (material == MATERIAL_GROUND) {
            int surface = rock_surface_y < 0 ? top : round_int(rock_surface_y / scale);
            for (int i = 0; i < COUNT_OF(bands); i++)
                paint_to(column, min_int(last, surface + band_ends[i]), bands[i].role);
        } else if (material == MATERIAL_ROCK) {
            paint_to(column, min_int(last, top + max_int(1, round_int(6 / scale))),
                     ROLE_ROCK_LIGHT);
            paint_to(column, last, ROLE_ROCK);
        } else {
            paint_air(column, last, skyline);
        }
        rock_surface_y = material == MATERIAL_ROCK ? (y + end) / 2 - ROCK_SUNK_PX : -1;
    }
    paint_air(column, column->bottom, skyline);
}

/* Pebbles lie at fixed places in the bedrock, and give the eye something to measure speed by. */
static void scatter_pebbles(const struct canvas *canvas, const struct status *status, double scale)
{
    struct box view = canvas_view(canvas);
    int size = max_int(1, round_int(9 / scale));
    double cells_per_pixel = scale / PEBBLE_CELL_PX;
    for (int i = floor_int(view.x * cells_per_pixel) - 1;
         i <= floor_int((view.x + view.width) * cells_per_pixel); i++)
        for (int j = max_int(0, floor_int(view.y * cells_per_pixel));
             j <= floor_int((view.y + view.height) * cells_per_pixel); j++) {
            uint32_t bits = random_at(i, j);
            struct point at = {floor_int((i + (bits & 0xFF) / 256.0) / cells_per_pixel),
                               floor_int((j + (bits >> 8 & 0xFF) / 256.0) / cells_per_pixel)};
            int theme = hills_land_at(status, i * PEBBLE_CELL_PX);
            for (int k = 0; k < 2 * size * size; k++)
                if (canvas_pixel(canvas, at.x + k / size, at.y + k % size) ==
                    hills_land_ink(theme, ROLE_BEDROCK))
                    canvas_plot(canvas, at.x + k / size, at.y + k % size,
                                hills_land_ink(theme, ROLE_PEBBLE));
        }
}

static void draw_scenery(const struct canvas *canvas, const struct stage *stage, double scale)
{
    struct box view = canvas_view(canvas);
    for (int x = view.x; x < view.x + view.width; x++)
        for (int y = view.y; y < view.y + view.height; y++) {
            uint8_t colour =
                stage_scenery_at(stage, floor_int((x + 0.5) * scale), floor_int((y + 0.5) * scale));
            if (colour)
                canvas_plot(canvas, x, y, colour);
        }
}

void hills_ground_draw(const struct canvas *canvas, const struct shot *shot,
                       struct landscape landscape)
{
    const struct grid *grid = shot->backdrop->grid;
    const struct stage *stage = shot->backdrop->stage;
    struct box view = canvas_view(canvas);
    int band_ends[COUNT_OF(bands)];
    for (int i = 0; i < COUNT_OF(bands); i++)
        band_ends[i] = i + 1 == COUNT_OF(bands)
                           ? TALLEST_PX * TALLEST_PX
                           : max_int(round_int(bands[i + 1].depth_px / landscape.scale),
                                     i ? band_ends[i - 1] + 1 : 1);
    for (int x = 0; x < view.width; x++) {
        int grid_x = floor_int((view.x + x + 0.5) * landscape.scale);
        int theme = hills_land_at(&shot->scene->status, grid_x);
        struct column column = {picture_row(canvas->picture, canvas->clip.y / 2) + canvas->clip.x +
                                    x,
                                canvas->picture->columns,
                                view.y,
                                view.y + view.height,
                                view.y,
                                hills_land_ink(theme, ROLE_SKY)};
        struct skyline skyline =
            hills_sky_at(theme, landscape.far_column + x, landscape.far_top_y, view.height);
        if (stage && stage->has_art)
            paint_air(&column, column.bottom, skyline);
        else
            paint_column(&column, grid, clamp_int(grid_x, grid->left, grid->right - 1),
                         landscape.scale, band_ends, skyline);
    }
    scatter_pebbles(canvas, &shot->scene->status, landscape.scale);
    if (stage && stage->scenery)
        draw_scenery(canvas, stage, landscape.scale);
}
