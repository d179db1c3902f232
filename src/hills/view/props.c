#include "hills/view/props.h"

#include "draw/art.h"
#include "draw/ink.h"
#include "draw/particles.h"
#include "hills/view/cart.h"

#include <stdlib.h>

enum {
    PARTICLE_REACH_PX = 45,
    POLE_PX = 120,
    FLAG_PX = 45,
    CAN_PX = 40,
    COIN_PX = 26,
    POINTS_ABOVE_PX = 60,
    POINTS_TICKS = 24
};

/* clang-format off */
static const sheet_t coins[] = {
    SHEET("wy", "yo"),
    SHEET(".yy.", "ywyo", "yyyo", ".oo."),
    SHEET(".yyy.", "ywyyo", "ywyyo", "yyyyo", ".ooo."),
    SHEET("..yyy..", ".ywyyy.", "ywyoyyo", "ywyoyyo", "yyyoyyo", ".yyyyo.", "..ooo.."),
};
static const sheet_t cans[] = {
    SHEET("k..", "rrr", "rwr", "rrr"),
    SHEET("kk..", "rrrr", "rwwr", "rwwr", "RRRR"),
    SHEET("kk...", ".rrRR", "rrrrr", "rwrwr", "rrwrr", "rwrwr", "RRRRR"),
    SHEET("kk......", ".kk.RRR.", ".rrrr..R", "rrrrrrrR", "rwrrrwrR", "rrwrwrrR", "rrrwrrrR", "rrwrwrrR", "rwrrrwrR", "RRRRRRRR"),
};
/* clang-format on */

static void draw_item(const struct canvas *canvas, const struct sprite *sprite, struct point at,
                      double scale)
{
    int size = scale > 8.5 ? 0 : scale > 6 ? 1 : scale > 4.4 ? 2 : 3;
    bool is_coin = sprite->kind == SPRITE_COIN;
    at.y += round_int((is_coin ? COIN_PX : CAN_PX) / scale / 2);
    art_draw(canvas, is_coin ? coins[size] : cans[size], sprite, at, "");
}

/* The top of a pole at this column of the grid. With a tunnel or a bridge there, it stands on
 * whichever surface is nearest to the height of the cart's wheels. */
static struct point pole_top(const struct shot *shot, int grid_x, double scale)
{
    const struct grid *grid = shot->backdrop->grid;
    int wheels_y = shot->scene->status.focus.y + vehicle_height_px(hills_cart_vehicle(shot->scene));
    int surface_y = grid_run_end(grid, grid_x, 0, grid->height, MATERIAL_EMPTY);
    for (int y = surface_y; y < grid->height;
         y = grid_run_end(grid, grid_x, y, grid->height, grid_at(grid, grid_x, y)))
        if (grid_is_solid(grid, grid_x, y) && !grid_is_solid(grid, grid_x, y - 1) &&
            abs(y - wheels_y) < abs(surface_y - wheels_y))
            surface_y = y;
    return (struct point){floor_int(grid_x / scale),
                          round_int(surface_y / scale) - round_int(POLE_PX / scale)};
}

/* `colours` is two, which alternate like a chessboard. */
static void draw_flag(const struct canvas *canvas, struct point top, double scale,
                      const char *colours)
{
    int width = max_int(2, round_int(FLAG_PX / scale));
    int square = max_int(1, width / 4);
    canvas_fill(canvas, (struct box){top.x, top.y, 1, round_int(POLE_PX / scale)},
                ink_of_art(SPRITE_CHECKPOINT, 'E'));
    for (int y = 0; y < width * 3 / 4; y++)
        for (int x = 0; x < width; x++)
            canvas_plot(canvas, top.x + 1 + x, top.y + y,
                        ink_of_art(SPRITE_CONFETTI, colours[(x / square + y / square) % 2]));
}

static int best_x(const struct shot *shot)
{
    return shot->best_progress * SCENE_PX_PER_METRE + shot->scene->status.zero_x;
}

static bool shows_best(const struct shot *shot)
{
    return shot->best_progress > 0 && grid_holds(shot->backdrop->grid, best_x(shot), 0);
}

void hills_props_draw(const struct canvas *canvas, const struct shot *shot, double scale)
{
    if (shows_best(shot))
        draw_flag(canvas, pole_top(shot, best_x(shot), scale), scale, "vv");
    for (int i = 0; i < shot->scene->sprite_count; i++) {
        const struct sprite *sprite = &shot->scene->sprites[i];
        struct point at = {floor_int(sprite->place.x / scale), round_int(sprite->place.y / scale)};
        if (sprite->kind == SPRITE_COIN || sprite->kind == SPRITE_FUEL)
            draw_item(canvas, sprite, at, scale);
        else if (sprite->kind == SPRITE_CHECKPOINT || sprite->kind == SPRITE_FINISH)
            draw_flag(canvas, pole_top(shot, sprite->place.x, scale), scale,
                      sprite->kind == SPRITE_FINISH ? "kw"
                      : sprite->is_passed           ? "gg"
                                                    : "rr");
        else
            particles_draw(canvas, sprite, at, PARTICLE_REACH_PX / scale);
    }
}

void hills_props_label(const struct canvas *canvas, const struct shot *shot, double scale)
{
    const struct sprite *newest = NULL; /* a row of coins would otherwise make a smear of numbers */
    for (const struct sprite *sprite = shot->scene->sprites;
         sprite < shot->scene->sprites + shot->scene->sprite_count; sprite++)
        if (sprite->kind == SPRITE_SPARKLE &&
            sprite->age_ticks < (newest ? newest->age_ticks : POINTS_TICKS))
            newest = sprite;
    if (newest) {
        char text[16] = "FUEL";
        if (newest->points > 0)
            snprintf(text, sizeof text, "+%d", newest->points);
        struct point at = {floor_int(newest->place.x / scale),
                           round_int((newest->place.y - POINTS_ABOVE_PX) / scale)};
        canvas_label(canvas, at, INK_ACCENT, text);
    }
    if (!shows_best(shot))
        return;
    struct point top = pole_top(shot, best_x(shot), scale);
    canvas_label(canvas, (struct point){top.x + 2, top.y - 2}, INK_TEXT, "BEST");
}
