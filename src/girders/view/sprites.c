#include "girders/view/sprites.h"

#include "draw/ink.h"
#include "draw/particles.h"
#include "girders/view/art.h"
#include "girders/view/downsample.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIGURE_PX = 16,
    WARN_WITHIN_PX = 80, /* nothing that hurts comes this far in a second, nor the hero to it */
    BELT_STUD_GAP_PX = 36,
    POINTS_RISE_TICKS = 16,
};

/* Changes of colour, as art_draw() takes them. */
static const char OILY[] = "obnBNwyc", FADING[] = "wreRER";

static struct box shrink_box(const struct sprite *sprite, int scale)
{
    struct point corner = downsample_point(sprite->place, scale);
    return (struct box){corner.x, corner.y,
                        max_int(1, downsample(sprite->place.x + sprite->size.x, scale) - corner.x),
                        max_int(1, downsample(sprite->size.y, scale))};
}

static void draw_rivet(const struct canvas *canvas, const struct sprite *sprite, int scale)
{
    struct box box = shrink_box(sprite, scale);
    canvas_fill(canvas, box, ink_of_art(SPRITE_RIVET, sprite->is_loose ? 'N' : 'y'));
    box.height = 1;
    canvas_fill(canvas, box, ink_of_art(SPRITE_RIVET, 'w'));
}

/* Studs run along the belt, and turn red when it is about to reverse. */
static void draw_belt(const struct canvas *canvas, const struct sprite *sprite, int scale)
{
    struct box box = canvas_visible(canvas, shrink_box(sprite, scale));
    ink_t surface = ink_of_art(SPRITE_BELT, 'v');
    ink_t stripe = ink_of_art(SPRITE_LIFT, sprite->is_reversing ? 'r' : 'B');
    for (int x = box.x; x < box.x + box.width; x++) {
        if (floor_modulo(x * scale - sprite->travel_px, BELT_STUD_GAP_PX) >= max_int(scale, 3))
            continue;
        for (int y = box.y; y < box.y + box.height; y++)
            if (canvas_pixel(canvas, x, y) == surface &&
                canvas_pixel(canvas, x, y - 1) != ink_of_art(SPRITE_BELT, 'k')) {
                canvas_plot(canvas, x, y, stripe);
                break;
            }
    }
}

static void draw_lift(const struct canvas *canvas, const struct sprite *sprite, int scale)
{
    struct box box = shrink_box(sprite, scale);
    struct box seen = canvas_visible(canvas, box);
    canvas_fill(canvas, (struct box){box.x + box.width / 2, box.y, 1, box.height}, INK_TRACK);
    int first_y = max_int(sprite->place.y, (seen.y - 2) * scale);
    int end_y = min_int(sprite->place.y + sprite->size.y, (seen.y + seen.height) * scale);
    for (int y = first_y + floor_modulo(sprite->platform_y - first_y, LIFT_SPACING_PX); y < end_y;
         y += LIFT_SPACING_PX) {
        int top = downsample(y, scale);
        canvas_fill(canvas, (struct box){box.x, top, box.width, 1}, ink_of_art(SPRITE_LIFT, 'y'));
        canvas_fill(canvas,
                    (struct box){box.x + 1, top + 1, box.width - 2,
                                 max_int(1, LIFT_THICKNESS_PX / scale - 1)},
                    ink_of_art(SPRITE_LIFT, 'y'));
    }
    /* Where platforms come and go. */
    canvas_fill(canvas, (struct box){box.x, box.y - 1, box.width, 1},
                ink_of_art(SPRITE_HOPPER, 'r'));
    canvas_fill(canvas, (struct box){box.x, box.y + box.height, box.width, 1},
                ink_of_art(SPRITE_HOPPER, 'r'));
}

void girders_sprites_draw_one(const struct canvas *canvas, const struct sprite *sprite, int scale)
{
    sheet_t sheet = art_sheet(sprite->kind, scale);
    const char *swaps = sprite->kind == SPRITE_BARREL && sprite->has_oil     ? OILY
                        : sprite->kind == SPRITE_HAMMER && sprite->is_fading ? FADING
                                                                             : "";
    if (sheet)
        art_draw(canvas, sheet, sprite,
                 (struct point){floor_divide(sprite->place.x + (scale - 1) / 2, scale),
                                downsample(sprite->place.y, scale)},
                 swaps);
    else if (sprite->kind == SPRITE_RIVET)
        draw_rivet(canvas, sprite, scale);
    else if (sprite->kind == SPRITE_BELT)
        draw_belt(canvas, sprite, scale);
    else if (sprite->kind == SPRITE_LIFT)
        draw_lift(canvas, sprite, scale);
    else
        particles_draw(canvas, sprite, downsample_point(sprite->place, scale),
                       (double)FIGURE_PX / scale);
}

void girders_sprites_draw(const struct canvas *canvas, const struct scene *scene, int scale)
{
    for (int i = 0; i < scene->sprite_count; i++)
        girders_sprites_draw_one(canvas, &scene->sprites[i], scale);
}

static void warn_of(const struct canvas *canvas, const struct sprite *sprite, struct point hero,
                    int scale)
{
    struct box view = canvas_view(canvas);
    struct point at = downsample_point((struct point){sprite->place.x, sprite->place.y - 2}, scale);
    int below_px = sprite->place.y - hero.y;
    if (box_holds(view, at.x, at.y) || abs(sprite->place.x - hero.x) > 2 * WARN_WITHIN_PX ||
        below_px < -3 * WARN_WITHIN_PX / 2 || below_px > 2 * FIGURE_PX)
        return;
    const char *arrow = at.x < view.x                 ? ">"
                        : at.x >= view.x + view.width ? "<"
                        : at.y < view.y               ? "v"
                                                      : "^";
    at = (struct point){clamp_int(at.x, view.x, view.x + view.width - 1),
                        clamp_int(at.y, view.y, view.y + view.height - 1)};
    canvas_label(canvas, at, INK_WARNING, arrow);
}

void girders_sprites_label(const struct canvas *canvas, const struct scene *scene, int scale)
{
    for (int i = 0; i < scene->sprite_count; i++) {
        const struct sprite *sprite = &scene->sprites[i];
        enum sprite_kind kind = sprite->kind;
        if (cast[kind].is_dangerous) {
            warn_of(canvas, sprite, scene->status.focus, scale);
        } else if (kind == SPRITE_POINTS) {
            char text[16];
            snprintf(text, sizeof text, "%d", sprite->points);
            struct point at = downsample_point(
                (struct point){sprite->place.x, sprite->place.y - FIGURE_PX}, scale);
            at.y -= 3 + sprite->age_ticks / POINTS_RISE_TICKS;
            canvas_label(canvas, at, INK_ACCENT, text);
        }
    }
}

void girders_sprites_mark_probes(const struct canvas *canvas, const struct scene *scene, int scale)
{
    struct point feet = {scene->status.focus.x, scene->status.focus.y + FIGURE_PX / 2};
    for (int side = -1; side <= 1; side += 2) {
        struct point under = {floor_divide(probe_foot_x(feet, side), scale),
                              downsample(feet.y, scale)};
        canvas_plot(canvas, under.x, under.y - 1, INK_WARNING);
        canvas_plot(canvas, under.x, under.y, INK_PROBE);
    }
}
